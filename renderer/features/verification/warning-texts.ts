import { defineTexts } from '../../i18n/define-texts';

/** Apart from the rest, because the calculator's warning is on the first screen. */
export const warning = defineTexts({
  title: { ru: 'Понадобится проверка личности', en: 'An identity check will be needed' },
  text: {
    ru: 'После оплаты мы попросим документ, удостоверяющий личность, и сделаем выплату, когда проверим его.',
    en: 'After you pay, we will ask for an identity document, and pay out once we have checked it.',
  },
});
