import { TICKET_CODE_DIGITS } from '#shared/claims/ticket';
import { MAX_PIN_DIGITS, MIN_PIN_DIGITS } from '#shared/kiosk/pin';
import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  welcome: { ru: 'Обмен валюты', en: 'Currency exchange' },
  touchPrice: (asset: string) => ({
    ru: `Цены в ${asset}. Коснитесь цены, чтобы получить талон`,
    en: `Prices in ${asset}. Touch one to get a ticket`,
  }),
  begin: { ru: 'Другой обмен', en: 'Other exchanges' },
  toPrices: { ru: 'К курсам', en: 'Back to rates' },
  getTicket: { ru: 'Получить талон', en: 'Get a ticket' },
  priceMoved: { ru: 'Курс изменился. Проверьте суммы.', en: 'The rate has moved. Check the sums.' },
  agree: { ru: 'Подходит', en: 'Accept' },

  haveTicket: { ru: 'У меня есть талон', en: 'I have a ticket' },
  findHint: {
    ru: 'Поднесите талон к сканеру или введите номер и код с него.',
    en: 'Hold the ticket to the scanner, or type its number and code.',
  },
  claimNumber: { ru: 'Номер заявки', en: 'Claim number' },
  ticketCode: { ru: 'Код', en: 'Code' },
  codeRule: { ru: `В коде ${TICKET_CODE_DIGITS} цифр`, en: `A code has ${TICKET_CODE_DIGITS} digits` },
  find: { ru: 'Найти заявку', en: 'Find my claim' },
  findAgain: {
    ru: 'По номеру и коду заявку можно снова открыть на терминале',
    en: 'The number and the code open this claim again on a kiosk',
  },

  rates: { ru: 'Курсы', en: 'Rates' },
  noClaims: { ru: 'Сейчас заявки не принимаются', en: 'Claims are not being taken now' },
  finish: { ru: 'Завершить', en: 'Finish' },

  stillHere: { ru: 'Вы ещё здесь?', en: 'Are you still here?' },
  wipeAhead: {
    ru: 'Иначе мы сотрём с этого терминала всё, что вы ввели. Оформленные заявки останутся в силе.',
    en: 'If not, all that you typed is erased from this kiosk. Claims that you placed still stand.',
  },
  secondsLeft: { ru: 'Осталось секунд', en: 'Seconds left' },
  carryOn: { ru: 'Продолжить', en: 'Carry on' },

  away: { ru: 'Скоро продолжим', en: 'Back in a moment' },
  awayHint: {
    ru: 'Терминал потерял связь и восстановит её сам. Если вы спешите, обратитесь в кассу.',
    en: 'This kiosk has lost its connection, and will restore it by itself. If you are in a hurry, please go to the desk.',
  },

  lock: { ru: 'Заблокировать (Ctrl+L)', en: 'Lock (Ctrl+L)' },
  locked: { ru: 'Касса заблокирована', en: 'The desk is locked' },
  lockedHint: { ru: 'Смена и всё, что введено, на месте.', en: 'The shift and all that was typed are kept.' },
  unlock: { ru: 'Разблокировать', en: 'Unlock' },
  takeOver: { ru: 'Войти как управляющий', en: 'Take over as a manager' },
  takeOverHint: {
    ru: 'Сотрудник выйдет из системы. Его смена останется открытой, а незаконченная сделка не сохранится.',
    en: 'This signs the member of staff out. Their shift stays open; a half-typed deal is dropped.',
  },

  exit: { ru: 'Закрыть приложение', en: 'Close the app' },
  exitHint: { ru: 'Только для сотрудников.', en: 'For staff only.' },
  pin: { ru: 'PIN для выхода', en: 'Exit PIN' },
  noPin: {
    ru: 'PIN для выхода ещё не задан. Чтобы задать его, управляющий входит на этом терминале и снова открывает это окно.',
    en: 'No exit PIN is set yet. To set one, a manager signs in on this kiosk and opens this window again.',
  },
  changePin: { ru: 'Сменить PIN', en: 'Change the PIN' },
  newPin: { ru: 'Новый PIN', en: 'New PIN' },
  newPinHint: {
    ru: 'Он закрывает приложение на этом терминале, даже без связи.',
    en: 'It closes the app on this kiosk, even with no connection.',
  },
  repeatPin: { ru: 'Ещё раз', en: 'Once more' },
  pinRule: {
    ru: `От ${MIN_PIN_DIGITS} до ${MAX_PIN_DIGITS} цифр`,
    en: `From ${MIN_PIN_DIGITS} to ${MAX_PIN_DIGITS} digits`,
  },
  pinsDiffer: { ru: 'Не совпадает с первым', en: 'This differs from the first' },

  ownBranch: { ru: 'Отделение этого терминала', en: "This kiosk's branch" },
  ownBranchHint: {
    ru: 'Терминал показывает цены этого отделения и выдаёт талоны в него.',
    en: "The kiosk shows this branch's prices, and gives tickets for it.",
  },

  noFiles: { ru: 'На терминале нельзя выбрать файл', en: 'Files cannot be chosen on a kiosk' },

  keyboard: { ru: 'Экранная клавиатура', en: 'On-screen keyboard' },
  key: {
    shift: { ru: 'Заглавные', en: 'Capitals' },
    erase: { ru: 'Стереть', en: 'Erase' },
    enter: { ru: 'Ввод', en: 'Enter' },
    space: { ru: 'Пробел', en: 'Space' },
    hide: { ru: 'Скрыть клавиатуру', en: 'Hide the keyboard' },
  },

  payBy: { ru: 'Курс действует до', en: 'Rate fixed until' },
  followOnPhone: {
    ru: 'Наведите на код камеру телефона, чтобы следить за заявкой.',
    en: "Point your phone's camera at the code to follow the claim.",
  },
  notReceipt: { ru: 'Талон не подтверждает оплату', en: 'This ticket is no proof of payment' },
  printing: { ru: 'Печатаем талон…', en: 'Printing your ticket…' },
  takeTicket: { ru: 'Возьмите талон', en: 'Take your ticket' },
  takeTicketHint: {
    ru: 'На нём номер заявки и всё, что нужно дальше.',
    en: "It has your claim's number and all that you need next.",
  },
  noTicket: { ru: 'Талон не напечатан', en: 'No ticket was printed' },
  noTicketHint: {
    ru: 'Заявка в силе. Сфотографируйте этот экран, прежде чем уйти.',
    en: 'Your claim stands. Take a photo of this screen before you leave.',
  },
});
