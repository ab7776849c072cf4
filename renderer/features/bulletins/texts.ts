import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  look: { ru: 'Посмотреть', en: 'Take a look' },
  seen: { ru: 'Понятно', en: 'Got it' },
  more: (n: number) => ({ ru: `За этим сообщением ещё ${n}`, en: `${n} more after this one` }),
});
