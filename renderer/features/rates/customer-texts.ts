import { defineTexts } from '../../i18n/define-texts';

/** Apart from the manager's texts, which the first screen has no use for. */
export const t = defineTexts({
  history: { ru: 'История курса', en: 'Rate history' },
  priceOf: (one: string, other: string) => ({
    ru: `Цена 1 ${one} в ${other}, без личных скидок`,
    en: `The price of 1 ${one} in ${other}, before personal discounts`,
  }),
  period: { ru: 'Период', en: 'Period' },
  day: { ru: 'Сутки', en: 'Day' },
  week: { ru: 'Неделя', en: 'Week' },
  month: { ru: 'Месяц', en: 'Month' },
  closed: { ru: 'Сейчас нерабочее время', en: 'We are closed now' },
  resumes: (day: string, time: string) => ({
    ru: `Приём заявок возобновится ${day} в ${time}. Созданные заявки остаются в силе.`,
    en: `We take claims again on ${day} at ${time}. Claims already placed still stand.`,
  }),
});
