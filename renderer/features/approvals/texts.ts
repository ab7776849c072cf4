import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  managerEmail: { ru: 'Почта управляющего', en: "Manager's e-mail" },
  managerPassword: { ru: 'Пароль управляющего', en: "Manager's password" },
  notHere: { ru: 'Управляющего нет рядом?', en: 'No manager at the desk?' },
  ask: { ru: 'Отправить запрос', en: 'Send a request' },
  waiting: { ru: 'Ждём управляющего', en: 'Waiting for a manager' },
  waitingHint: (time: string) => ({
    ru: `С подтверждением всё продолжится само. Запрос действует до ${time}.`,
    en: `Once it is approved, this goes on by itself. The request stands until ${time}.`,
  }),
  withdraw: { ru: 'Отозвать запрос', en: 'Withdraw the request' },
  withdrawn: { ru: 'Запрос отозван', en: 'The request is withdrawn' },
  lapsed: { ru: 'Никто из управляющих не ответил вовремя', en: 'No manager answered in time' },
  approvedBy: (manager: string) => ({ ru: `Подтверждено: ${manager}`, en: `Approved by ${manager}` }),
  declinedBy: (manager: string) => ({ ru: `Отклонено: ${manager}.`, en: `Declined by ${manager}.` }),

  asks: (cashier: string) => ({ ru: `${cashier} ждёт подтверждения`, en: `${cashier} asks for an approval` }),
  review: { ru: 'Рассмотреть', en: 'Review' },
  approve: { ru: 'Подтвердить', en: 'Approve' },
  decline: { ru: 'Отклонить', en: 'Decline' },
  answer: { ru: 'Причина отказа, если нужна', en: 'A reason for declining, if any' },
  over: { ru: 'Этот запрос больше не ждёт ответа', en: 'This request no longer waits for an answer' },
  checkFirst: {
    ru: 'Поступление записал тот же, кто отправляет деньги. Убедитесь по выписке или кассе, что оно пришло.',
    en: 'Whoever sends the money also recorded the payment. Make sure, by the statement or the till, that it came.',
  },

  rate: { ru: 'Особый курс', en: 'Special rate' },
  reversal: { ru: 'Сторно сделки', en: 'Reversal of a deal' },
  visitReversal: (n: number) => ({ ru: `Сторно заявки № ${n}`, en: `Reversal of claim ${n}` }),
  payout: (n: number) => ({ ru: `Выплата по заявке № ${n}`, en: `Payout of claim ${n}` }),
  refund: (n: number) => ({ ru: `Возврат по заявке № ${n}`, en: `Refund of claim ${n}` }),
  unmatched: { ru: 'Возврат неопознанного поступления', en: 'Return of unmatched money' },
  exchange: { ru: 'Обмен', en: 'Exchange' },
  atListed: { ru: 'По обычному курсу', en: 'At the listed rate' },
  cameIn: { ru: 'Поступило', en: 'Came in' },
  toSend: { ru: 'Отправить', en: 'To send' },
  toHandOver: { ru: 'Выдать', en: 'To hand over' },
  where: { ru: 'Куда', en: 'To' },
});
