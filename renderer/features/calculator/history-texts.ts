import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  history: { ru: 'История курса', en: 'Rate history' },
  priceOf: (one: string, other: string) => ({
    ru: `Цена ${one} в ${other}, без личных скидок`,
    en: `The price of ${one} in ${other}, before personal discounts`,
  }),
  period: { ru: 'Период', en: 'Period' },
  day: { ru: 'Сутки', en: 'Day' },
  week: { ru: 'Неделя', en: 'Week' },
  month: { ru: 'Месяц', en: 'Month' },
});
