import type { Localized } from '../i18n/language';
import type { MailFault } from './calls';

export const mailFaults: Record<MailFault, Localized> = {
  connection: { ru: 'Нет связи с почтовым сервером', en: 'The mail server cannot be reached' },
  tls: { ru: 'Не удалось включить шифрование', en: 'Encryption could not be set up' },
  login: { ru: 'Сервер не принял логин или пароль', en: 'The server refused the user name or password' },
  sender: {
    ru: 'Сервер отказал отправителю: проверьте адрес, логин и лимит писем',
    en: 'The server refused the sender: check the address, the login and the limit on letters',
  },
  recipient: { ru: 'Сервер не принял адрес получателя', en: "The server refused the recipient's address" },
  message: { ru: 'Сервер не принял письмо', en: 'The server refused the letter' },
};
