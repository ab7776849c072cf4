import {
  Banknote,
  CircleCheck,
  CircleX,
  Hourglass,
  Pause,
  Scale,
  Send,
  ShieldCheck,
  TimerOff,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import type { Claim } from '#shared/claims/schemas';
import { defineTexts } from '../../i18n/define-texts';
import type { Tone } from '../../ui/tone';
import type { CatalogueStore } from '../catalogue/catalogue-store';

const stages = defineTexts({
  transfer: {
    title: (give: string) => ({ ru: `Переведите ${give}`, en: `Send ${give}` }),
    text: {
      ru: 'Курс держится, пока идёт таймер. После перевода нажмите «Я\u00a0оплатил».',
      en: 'The rate holds while the timer runs. Once you have sent it, press “I have paid”.',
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
  collect: {
    title: (get: string) => ({ ru: `Заберите ${get} в отделении`, en: `Collect ${get} at the branch` }),
    text: {
      ru: 'Оплата получена, наличные отложены для вас.',
      en: 'The payment is in, and the cash is set aside.',
    },
  },
  held: {
    title: { ru: 'Выплата приостановлена', en: 'The payout is on hold' },
    text: (received: string) => ({
      ru: `Мы получили ${received}. Страница обновится сама, когда заявка пойдёт дальше.`,
      en: `We received ${received}. This page changes by itself when the claim moves on.`,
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

export interface Guidance {
  icon: LucideIcon;
  tone: Tone;
  title: string;
  text: string;
}

/** Where a claim stands and what the customer should do about it, in words. */
export function guidanceFor(claim: Claim, catalogue: CatalogueStore): Guidance {
  const give = catalogue.money(claim.give, claim.from);
  const get = catalogue.money(claim.get, claim.to);
  const received = catalogue.money(claim.received, claim.from);
  const say = (icon: LucideIcon, tone: Tone, title: string, text: string): Guidance => ({
    icon,
    tone,
    title,
    text,
  });
  const {
    transfer,
    bring,
    checking,
    decide,
    verify,
    sending,
    collect,
    held,
    refunding,
    completed,
    lapsed,
    refunded,
    reversed,
  } = stages;

  // Nothing is paid or handed over on a frozen claim, so the page must not promise it.
  if (claim.frozen && ['received', 'refund_due'].includes(claim.status)) {
    return say(Pause, 'warning', held.title, held.text(received));
  }
  switch (claim.status) {
    case 'awaiting_payment':
      return claim.deposit
        ? say(Send, 'info', transfer.title(give), transfer.text)
        : say(Banknote, 'info', bring.title(give), bring.text);
    case 'paid_reported':
      return say(Hourglass, 'info', checking.title, checking.text);
    case 'needs_decision': {
      const text = claim.offer?.obstacle ? decide.blocked(received) : decide.text(received);
      return say(Scale, 'warning', decide[claim.offer?.cause ?? 'late'], text);
    }
    case 'verification':
      return say(ShieldCheck, 'warning', verify.title, verify.text);
    case 'received':
      return claim.payout
        ? say(Hourglass, 'success', sending.title(get), sending.text)
        : say(Banknote, 'success', collect.title(get), collect.text);
    case 'refund_due': {
      const byTransfer = claim.refund?.account ? refunding.toAccount : refunding.unaddressed;
      return say(Undo2, 'warning', refunding.title(received), claim.deposit ? byTransfer : refunding.inCash);
    }
    case 'completed':
      return say(CircleCheck, 'success', completed.title, completed.text(get));
    case 'expired':
      return say(TimerOff, 'neutral', lapsed.expired, lapsed.text);
    case 'cancelled':
      return say(CircleX, 'neutral', lapsed.cancelled, lapsed.text);
    case 'refunded':
      return say(Undo2, 'neutral', refunded.title, refunded.text(received));
    case 'reversed':
      return say(CircleX, 'danger', reversed.title, reversed.text);
  }
}
