import { defineTexts } from '../../i18n/define-texts';

/** Apart from the manager's texts, which the first screen has no use for. */
export const t = defineTexts({
  closed: { ru: 'Сейчас нерабочее время', en: 'We are closed now' },
  resumes: (day: string, time: string) => ({
    ru: `Приём заявок возобновится ${day} в ${time}. Созданные заявки остаются в силе.`,
    en: `We take claims again on ${day} at ${time}. Claims already placed still stand.`,
  }),
});
