import { defineTexts } from '../../i18n/define-texts';

/** The words of a receipt with several lines, and of a booking at the counter. */
export const t = defineTexts({
  buy: { ru: 'Покупка', en: 'Buy' },
  sell: { ru: 'Продажа', en: 'Sell' },
  addLine: { ru: 'Ещё валюта', en: 'Add a currency' },
  lines: { ru: 'В этом чеке', en: 'On this receipt' },
  removeLine: { ru: 'Убрать из чека', en: 'Take off the receipt' },
  removeLast: { ru: 'убрать строку', en: 'remove a line' },
  atLine: (line: number, text: string) => ({ ru: `Строка ${line}: ${text}`, en: `Line ${line}: ${text}` }),
  nothing: { ru: 'ничего', en: 'nothing' },
  total: { ru: 'Итого', en: 'In all' },
  claimGive: { ru: 'Сумма заявки', en: "Claim's sum" },
  claimGet: { ru: 'Выплата по заявке', en: "Claim's payout" },
  whatToReverse: { ru: 'Что сторнировать', en: 'What to reverse' },
  wholeReceipt: { ru: 'Весь чек', en: 'The whole receipt' },

  booking: (number: number) => ({ ru: `Бронь № ${number}`, en: `Booking #${number}` }),
  pickupCode: { ru: 'Код получения', en: 'Pickup code' },
  toTransfer: { ru: 'Переведём', en: 'To be sent' },
  lapsed: {
    ru: 'Бронь больше не действует: курс сегодняшний',
    en: "The booking has lapsed: this is today's rate",
  },
  wasBooked: (give: string, get: string) => ({
    ru: `Бронировали ${give} → ${get}. Назовите клиенту новые суммы.`,
    en: `It was for ${give} → ${get}. Tell the customer the new figures.`,
  }),
  smaller: { ru: 'Обмен на меньшую сумму', en: 'A smaller sum is exchanged' },
  exchangeLess: (sum: string) => ({ ru: `Обменять только ${sum}`, en: `Exchange only ${sum}` }),
  openClaim: { ru: 'Открыть заявку', en: 'Open the claim' },
  done: { ru: 'Готово', en: 'Done' },
  sendNext: {
    ru: 'Наличные приняты. Осталось отправить перевод.',
    en: 'The cash is taken. The transfer is still to be sent.',
  },
  secondPersonAhead: {
    ru: 'Сумма крупная: сейчас вы только примете наличные. Выплатит коллега, либо вы с подтверждением управляющего.',
    en: "The sum is large, so this only takes the cash in. A colleague pays out, or you do with a manager's approval.",
  },
  secondPersonNext: {
    ru: 'Наличные приняты. Ничего не выдавайте: для выплаты нужен второй сотрудник.',
    en: 'The cash is taken. Pay nothing out yet: that needs a second person.',
  },
  checkFirst: {
    ru: 'Наличные приняты. Выплата ждёт проверки личности: пока отдайте только сдачу.',
    en: 'The cash is taken. The payout waits for an identity check: give only the change for now.',
  },
});
