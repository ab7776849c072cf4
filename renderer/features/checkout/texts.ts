import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Новая заявка', en: 'New claim' },
  startHint: { ru: 'Сначала выберите валюты и сумму.', en: 'First choose the currencies and the amount.' },
  changeSum: { ru: 'Изменить сумму', en: 'Change the amount' },
  review: { ru: 'Ваш обмен', en: 'Your exchange' },
  whereToPay: { ru: 'Куда отправить деньги', en: 'Where to send the money' },
  whereToCollect: { ru: 'Где вы заберёте деньги', en: 'Where you collect the money' },
  payerName: { ru: 'Кто платит: имя и фамилия', en: 'Who pays: first and last name' },
  payerHint: {
    ru: 'Как в банке. Перевод от другого человека придётся проверять вручную.',
    en: 'As the bank has it. A transfer from anyone else has to be checked by hand.',
  },
  payerCard: {
    ru: 'Последние 4 цифры карты, с которой платите',
    en: 'Last 4 digits of the card you pay from',
  },
  fourDigits: { ru: 'Нужны четыре цифры', en: 'Four digits are needed' },
  chooseBranch: { ru: 'Выберите отделение', en: 'Choose a branch' },
  branchShort: { ru: 'здесь не хватает наличных', en: 'not enough cash here' },
  pickupHint: { ru: 'Здесь для вас отложат наличные', en: 'The cash is set aside for you here' },
  bringHint: { ru: 'Сюда нужно принести наличные', en: 'Bring your cash here' },
  emailOptional: {
    ru: 'Необязательно. Укажите, чтобы получать письма о заявке',
    en: 'Optional. Give one to get letters about the claim',
  },
  emailHint: { ru: 'Для связи по этой заявке', en: 'To reach you about this claim' },
  place: { ru: 'Создать заявку', en: 'Place the claim' },
  placeHint: {
    ru: 'Мы зафиксируем курс и отложим деньги для вас. Платить нужно на следующем шаге.',
    en: 'We fix the rate and set the money aside for you. You pay at the next step.',
  },
  branchRate: { ru: 'В этом отделении другой курс', en: 'This branch has another rate' },
  moved: { ru: 'Курс изменился', en: 'The rate has moved' },
  codeRefused: (code: string) => ({
    ru: `Промокод ${code} не принят`,
    en: `The promo code ${code} was refused`,
  }),
  withoutCode: { ru: 'Продолжить без промокода', en: 'Go on without the code' },
  agree: { ru: 'Принять новый курс', en: 'Accept the new rate' },
  agreeFirst: {
    ru: 'Чтобы создать заявку, сначала примите новый курс.',
    en: 'To place the claim, accept the new rate first.',
  },
  captchaUnsolved: {
    ru: 'Проверка от роботов не успела завершиться. Попробуйте ещё раз.',
    en: 'The check against robots ran out of time. Please try again.',
  },
});
