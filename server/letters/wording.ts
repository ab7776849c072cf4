import type { Localized } from '#shared/i18n/language';
import type { AccountLetterKind, ClaimLetterKind, LetterText } from '#shared/mail/calls';
import { CODE_TTL_HOURS } from '../accounts/codes';

export const accountWording: Record<AccountLetterKind, Record<'subject' | 'text' | 'link', Localized>> = {
  activation: {
    subject: { ru: 'Подтвердите почту', en: 'Confirm your e-mail address' },
    text: {
      ru: `Введите код или откройте ссылку. Они действуют ${CODE_TTL_HOURS.activation} ч. Если вы не регистрировались, ничего делать не нужно.`,
      en: `Type the code in, or open the link. They work for ${CODE_TTL_HOURS.activation} h. If you did not sign up, do nothing.`,
    },
    link: { ru: 'Подтвердить почту', en: 'Confirm the address' },
  },
  restore: {
    subject: { ru: 'Восстановление пароля', en: 'Restore your password' },
    text: {
      ru: `Чтобы задать новый пароль, введите код или откройте ссылку. Они действуют ${CODE_TTL_HOURS.restore} ч. Никому не сообщайте код, даже нашим сотрудникам. Если вы его не запрашивали, ничего делать не нужно.`,
      en: `To set a new password, type the code in or open the link. They work for ${CODE_TTL_HOURS.restore} h. Tell the code to nobody, not even our staff. If you did not ask for it, do nothing.`,
    },
    link: { ru: 'Задать новый пароль', en: 'Set a new password' },
  },
  already_registered: {
    subject: { ru: 'У вас уже есть учётная запись', en: 'You already have an account' },
    text: {
      ru: 'С этим адресом попытались зарегистрироваться ещё раз. Учётная запись и пароль остались прежними. Если вы не знаете пароль, восстановите его.',
      en: 'Someone tried to sign up with this address again. The account and its password are unchanged. If you do not know the password, restore it.',
    },
    link: { ru: 'Восстановить пароль', en: 'Restore the password' },
  },
  factor_on: {
    subject: { ru: 'Вход по коду включён', en: 'Two-step sign-in is on' },
    text: {
      ru: 'Для входа в вашу учётную запись теперь нужен и код из приложения на телефоне. Если это сделали не вы, сразу восстановите пароль и свяжитесь с нами.',
      en: 'Signing in to your account now takes a code from an app on a phone as well. If this was not you, restore the password now and contact us.',
    },
    link: { ru: 'Восстановить пароль', en: 'Restore the password' },
  },
  factor_off: {
    subject: { ru: 'Вход по коду выключен', en: 'Two-step sign-in is off' },
    text: {
      ru: 'Для входа в вашу учётную запись снова хватает пароля. Если вы этого не делали и не просили, сразу восстановите пароль и свяжитесь с нами.',
      en: 'The password alone signs in to your account again. If you neither did this nor asked for it, restore the password now and contact us.',
    },
    link: { ru: 'Восстановить пароль', en: 'Restore the password' },
  },
  password_changed: {
    subject: { ru: 'Пароль изменён', en: 'Your password was changed' },
    text: {
      ru: 'У вашей учётной записи новый пароль, остальные сеансы завершены. Если это сделали не вы, сразу восстановите пароль.',
      en: 'Your account has a new password, and its other logins have ended. If this was not you, restore the password now.',
    },
    link: { ru: 'Восстановить пароль', en: 'Restore the password' },
  },
};

interface ClaimWording {
  /** Ends the subject, after the claim's number. */
  news: Localized;
  text: Localized;
  /** The sums that follow the text, where they are not those of the exchange. */
  about?: 'refund' | 'surplus';
}

export const claimWording: Record<ClaimLetterKind, ClaimWording> = {
  awaiting_payment: {
    news: { ru: 'создана', en: 'is placed' },
    text: {
      ru: 'Курс зафиксирован. Как и до какого времени платить, сказано на странице заявки. Реквизиты в письмах мы не присылаем.',
      en: "The rate is fixed. The claim's page says how to pay and by when. We never send payment details by mail.",
    },
  },
  needs_decision: {
    news: { ru: 'ждёт вашего решения', en: 'needs your decision' },
    text: {
      ru: 'Пришла другая сумма, или оплата опоздала. Откройте заявку и выберите: обмен по новому расчёту или возврат.',
      en: 'The payment was late or of another amount. Open the claim and choose between new figures and a refund.',
    },
  },
  verification: {
    news: { ru: 'ждёт проверки личности', en: 'needs an identity check' },
    text: {
      ru: 'Оплата получена. Чтобы мы могли сделать выплату, откройте заявку и загрузите документы.',
      en: 'Your payment has arrived. Open the claim and upload your documents, so that we can pay out.',
    },
  },
  completed: {
    news: { ru: 'выполнена', en: 'is completed' },
    text: { ru: 'Выплата сделана. Спасибо за обмен!', en: 'We have paid out. Thank you for the exchange.' },
  },
  expired: {
    news: { ru: 'не оплачена вовремя', en: 'has expired' },
    text: {
      ru: 'Время на оплату вышло. Если вы уже отправили деньги, они не пропадут: когда они придут, мы предложим новый расчёт или возврат.',
      en: 'The time to pay is over. If you have sent the money, it is not lost: when it arrives, we will offer new figures or a refund.',
    },
  },
  cancelled: {
    news: { ru: 'отменена', en: 'is cancelled' },
    text: { ru: 'Платить по ней не нужно.', en: 'There is nothing to pay.' },
  },
  collect: {
    news: { ru: 'готова к выдаче', en: 'is ready to collect' },
    text: {
      ru: 'Оплата получена, наличные отложены. Отделение и код получения указаны на странице заявки.',
      en: "Your payment has arrived, and the cash is set aside. The claim's page has the branch and the pickup code.",
    },
  },
  bounced: {
    news: { ru: 'ждёт проверки реквизитов', en: 'needs its payout details checked' },
    text: {
      ru: 'Выплата не дошла и вернулась к нам. Откройте заявку и исправьте реквизиты или выберите возврат.',
      en: 'The payout did not reach you and came back to us. Open the claim, and correct the details or choose a refund.',
    },
  },
  refund_unaddressed: {
    about: 'refund',
    news: { ru: 'ждёт реквизитов для возврата', en: 'needs an account for the refund' },
    text: {
      ru: 'Обмен не состоялся, и мы вернём всё, что получили. Откройте заявку и укажите, куда отправить деньги.',
      en: 'There is no exchange, and we will return all that came in. Open the claim and say where the money should go.',
    },
  },
  refund_in_cash: {
    about: 'refund',
    news: { ru: 'ждёт вас за возвратом', en: 'has a refund to collect' },
    text: {
      ru: 'Обмен не состоялся. Заберите свои деньги в отделении, где вы их внесли.',
      en: 'There is no exchange. Collect your money at the branch where you paid it in.',
    },
  },
  surplus: {
    about: 'surplus',
    news: { ru: 'оплачена ещё раз', en: 'was paid again' },
    text: {
      ru: 'Этот платёж пришёл, когда заявка уже была закрыта, и мы его не обменивали. Свяжитесь с нами и скажите, куда его вернуть.',
      en: 'This payment came after the claim had ended, and was not exchanged. Contact us and say where to return it.',
    },
  },
  surplus_returned: {
    about: 'surplus',
    news: { ru: '— лишний платёж возвращён', en: 'has had its extra payment returned' },
    text: {
      ru: 'Мы вернули то, что пришло после закрытия заявки.',
      en: 'We have returned what came after the claim had ended.',
    },
  },
  refunded: {
    about: 'refund',
    news: { ru: 'закрыта возвратом', en: 'is refunded' },
    text: { ru: 'Мы вернули всё, что получили по ней.', en: 'We have returned all that came in for it.' },
  },
  reversed: {
    news: { ru: 'сторнирована', en: 'is reversed' },
    text: {
      ru: 'Обменник отменил выполненный обмен. Если это для вас новость, свяжитесь с нами.',
      en: 'The office has undone this exchange. If that is news to you, contact us.',
    },
  },
};

export const claimWords = {
  claim: { ru: 'Заявка № ', en: 'Claim #' },
  give: { ru: 'Отдаёте', en: 'You give' },
  get: { ru: 'Получаете', en: 'You get' },
  refund: { ru: 'Возврат', en: 'Refund' },
  open: { ru: 'Открыть заявку', en: 'Open the claim' },
} satisfies Record<string, Localized>;

/** In both languages, since nothing says which one a manager reads. */
export const pauseWording = {
  subject: 'Направления на паузе / Directions paused',
  paragraphs: [
    'Курс из источника не прошёл проверку, и направление поставлено на паузу. В списке направлений видно, какое и почему.',
    "A feed's rate has not passed a guard, and its direction is paused. The list of directions says which and why.",
  ],
  link: { label: 'Направления / Directions', path: '/office/directions' },
};

export function overdraftWording(currency: string): LetterText {
  return {
    subject: `Резерв ${currency} в минусе / The ${currency} reserve is overdrawn`,
    paragraphs: [
      `Клиентам обещано больше ${currency}, чем есть у обменника. Пока резерв не пополнен, новые обмены с выплатой из него остановлены.`,
      `Customers are promised more ${currency} than the office has. New exchanges that pay from this reserve are stopped until it is topped up.`,
    ],
    link: { label: 'Резервы / Reserves', path: '/office/reserves' },
  };
}
