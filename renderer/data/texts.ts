import { defineTexts } from '../i18n/define-texts';

export const t = defineTexts({
  notBooked: {
    ru: 'Запрос не выполнен: ничего не проведено. Его можно отправить ещё раз.',
    en: 'The request did not go through: nothing was booked. You can send it again.',
  },
  toldLater: {
    ru: 'Ответ не пришёл. Не повторяйте операцию: приложение сообщит, прошла ли она.',
    en: 'No answer came. Do not repeat the operation: the app will tell you whether it went through.',
  },
  earlierUnknown: {
    ru: 'Ещё неизвестно, прошла ли предыдущая такая операция, поэтому эта не отправлена. Дождитесь связи.',
    en: 'It is not yet known whether the last such operation went through, so this one was not sent. Wait for the connection.',
  },
  earlierDone: {
    ru: 'Предыдущая такая операция, оставшаяся без ответа, проведена. Эта не отправлена: нажмите ещё раз, только если она другая.',
    en: 'The last such operation, which got no answer, was booked. This one was not sent: press again only if it is a different one.',
  },
  fault: { ru: 'Сбой в приложении', en: 'The app has hit a fault' },
});
