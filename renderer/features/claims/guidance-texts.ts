import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  transfer: {
    title: (give: string) => ({ ru: `Переведите ${give}`, en: `Send ${give}` }),
    text: {
      ru: 'Курс держится, пока идёт таймер. После перевода нажмите «Я\u00a0оплатил».',
      en: 'The rate holds while the timer runs. Once you have sent it, press “I\u00a0have\u00a0paid”.',
    },
  },
  doNotSend: {
    title: { ru: 'Не переводите деньги по этой заявке', en: 'Send no money for this claim' },
    text: {
      ru: 'Её реквизиты перестали работать. Отмените заявку и создайте новую. Если вы уже перевели, нажмите «Я\u00a0оплатил».',
      en: 'Its account has stopped working. Cancel the claim and place a new one. If you have already sent the money, press “I\u00a0have\u00a0paid”.',
    },
  },
  bring: {
    title: (give: string) => ({ ru: `Принесите ${give} в отделение`, en: `Bring ${give} to the branch` }),
    text: {
      ru: 'Курс держится, пока идёт таймер. Назовите кассиру номер заявки.',
      en: "The rate holds while the timer runs. Tell the cashier the claim's number.",
    },
  },
  checking: {
    title: { ru: 'Ждём ваш перевод', en: 'Waiting for your transfer' },
    text: {
      ru: 'Кассир отметит его, как только деньги придут. Страница обновится сама.',
      en: 'A cashier records it as soon as it arrives. This page changes by itself.',
    },
  },
  confirming: {
    title: { ru: 'Мы видим ваш перевод', en: 'We see your transfer' },
    text: {
      ru: 'Сеть его подтверждает. Больше ничего делать не нужно: страница обновится сама.',
      en: 'The network is confirming it. There is nothing more to do: this page changes by itself.',
    },
    count: (sum: string, had: number, needed: number) => ({
      ru: `${sum} · подтверждений: ${had} из ${needed}`,
      en: `${sum} · confirmations: ${had} of ${needed}`,
    }),
    heldUntil: (when: string) => ({
      ru: `Перевод замечен вовремя. Заявка ждёт подтверждений по своему курсу до ${when}.`,
      en: `The transfer was seen in time. The claim waits for confirmations, at its rate, until ${when}.`,
    }),
  },
  decide: {
    short: { ru: 'Пришло меньше, чем в заявке', en: 'Less arrived than the claim says' },
    over: { ru: 'Пришло больше, чем в заявке', en: 'More arrived than the claim says' },
    late: { ru: 'Оплата пришла с опозданием', en: 'The payment came late' },
    text: (received: string) => ({
      ru: `Мы получили ${received}. Обменяйте их на новых условиях или верните.`,
      en: `We received ${received}. Exchange it at the new figures, or have it back.`,
    }),
    blocked: (received: string) => ({
      ru: `Мы получили ${received}, но обменять их сейчас не можем. Эти деньги можно вернуть.`,
      en: `We received ${received} but cannot exchange it now. You can have it back.`,
    }),
  },
  verify: {
    title: { ru: 'Нужно подтвердить личность', en: 'Your identity needs checking' },
    text: {
      ru: 'Оплата получена. Выплата уйдёт после проверки документов.',
      en: 'The payment is in. The payout follows once your documents are checked.',
    },
  },
  sending: {
    title: (get: string) => ({ ru: `Отправляем вам ${get}`, en: `We are sending you ${get}` }),
    text: {
      ru: 'Оплата получена, от вас больше ничего не нужно. Страница обновится сама.',
      en: 'The payment is in, and you need do nothing more. This page changes by itself.',
    },
  },
  bounced: {
    title: { ru: 'Выплата не дошла', en: 'The payout came back' },
    text: (get: string) => ({
      ru: `${get} вернулись к нам. Проверьте реквизиты и исправьте их или выберите возврат. Если они верны, кассир отправит деньги ещё раз.`,
      en: `${get} did not reach you. Check your details and correct them, or choose a refund. If they are right, a cashier sends it again.`,
    }),
  },
  surplus: (sum: string) => ({
    ru: `Ещё ${sum} пришло после закрытия заявки, и мы их не обменивали. Скажите нам, куда их вернуть.`,
    en: `Another ${sum} came after the claim had ended, and was not exchanged. Tell us where to return it.`,
  }),
  surplus_returned: (sum: string) => ({
    ru: `Мы вернули ${sum}, которые пришли после закрытия заявки.`,
    en: `We have returned the ${sum} that came after the claim had ended.`,
  }),
  collect: {
    title: (get: string) => ({ ru: `Заберите ${get} в отделении`, en: `Collect ${get} at the branch` }),
    text: {
      ru: 'Оплата получена, наличные отложены для вас.',
      en: 'The payment is in, and the cash is set aside.',
    },
  },
  held: {
    title: { ru: 'Заявка приостановлена', en: 'The claim is on hold' },
    text: (received: string) => ({
      ru: `Ваши ${received} у нас. Управляющий приостановил заявку; страница обновится сама, когда она пойдёт дальше.`,
      en: `We have your ${received}. A manager has paused the claim; this page changes by itself when it moves on.`,
    }),
  },
  refunding: {
    title: (owed: string) => ({ ru: `Возвращаем ${owed}`, en: `We are returning ${owed}` }),
    toAccount: {
      ru: 'Кассир отправит деньги на указанные вами реквизиты.',
      en: 'A cashier will send the money to the account that you gave.',
    },
    unaddressed: {
      ru: 'Укажите, куда вернуть деньги, и кассир их отправит.',
      en: 'Say where the money should go, and a cashier will send it.',
    },
    inCash: { ru: 'Заберите деньги в отделении.', en: 'Collect the money at the branch.' },
  },
  completed: {
    title: { ru: 'Обмен выполнен', en: 'The exchange is complete' },
    text: (get: string) => ({ ru: `Мы выплатили вам ${get}.`, en: `We have paid you ${get}.` }),
  },
  lapsed: {
    expired: { ru: 'Время на оплату вышло', en: 'The time to pay ran out' },
    cancelled: { ru: 'Заявка отменена', en: 'The claim is cancelled' },
    text: {
      ru: 'Платить по этой заявке больше не нужно. Если перевод уже в пути, он не пропадёт: заявка откроется снова, и вы выберете обмен или возврат.',
      en: 'Do not pay it now. A transfer already on its way is not lost: the claim opens again, and you choose an exchange or a refund.',
    },
  },
  refunded: {
    title: { ru: 'Мы вернули деньги', en: 'We have returned your money' },
    text: (owed: string) => ({
      ru: `Обмен не состоялся. Возвращено ${owed} — ровно столько, сколько пришло.`,
      en: `There was no exchange. We returned ${owed}, exactly what came in.`,
    }),
  },
  reversed: {
    title: { ru: 'Обмен аннулирован', en: 'The exchange was reversed' },
    text: {
      ru: 'Управляющий отменил операцию. Чтобы узнать подробности, свяжитесь с нами.',
      en: 'A manager has undone it. Contact us for the details.',
    },
  },
});
