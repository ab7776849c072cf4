import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Мои заявки', en: 'My claims' },
  claim: { ru: 'Заявка', en: 'Claim' },
  number: (number: number) => ({ ru: `№ ${number}`, en: `#${number}` }),
  anyStatus: { ru: 'Все статусы', en: 'Any status' },
  open: { ru: 'Незавершённые', en: 'In progress' },
  repeat: (number: number) => ({ ru: `Повторить заявку № ${number}`, en: `Repeat claim #${number}` }),
  saveReceipt: (number: number) => ({
    ru: `Квитанция по заявке № ${number} в PDF`,
    en: `Receipt of claim #${number} as PDF`,
  }),
  receiptPdf: { ru: 'Квитанция в PDF', en: 'Receipt as PDF' },
  none: { ru: 'Заявок пока нет', en: 'No claims yet' },
  noneHint: {
    ru: 'Здесь появятся заявки, которые вы создадите после входа.',
    en: 'Claims that you place while signed in will be listed here.',
  },
  noneInStatus: { ru: 'Заявок с таким статусом нет', en: 'No claims have this status' },
  toExchange: { ru: 'Сделать обмен', en: 'Make an exchange' },
  receipt: {
    demo: { ru: 'ДЕМО: деньги ненастоящие', en: 'DEMO: the money is not real' },
    placed: { ru: 'Создана', en: 'Placed' },
    ended: { ru: 'Закрыта', en: 'Closed' },
    paid: { ru: 'Получено от вас', en: 'You paid' },
    paidOut: { ru: 'Выплачено', en: 'Paid out' },
    refunded: { ru: 'Возвращено', en: 'Refunded' },
    account: { ru: 'Реквизиты', en: 'Account' },
    reference: { ru: 'Номер перевода', en: 'Transfer reference' },
  },
});
