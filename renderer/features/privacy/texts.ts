import type { Erasure, ImportColumn, Overdue } from '#shared/privacy/calls';
import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Импорт и хранение данных клиентов', en: "Importing and keeping customers' data" },

  importTitle: { ru: 'Импорт клиентов', en: 'Import customers' },
  importHint: (rows: string, base: string) => ({
    ru: `CSV или XLSX до ${rows} строк со столбцами: ФИО, Документ, Почта, Телефон, Карта, Оборот (в ${base}), Примечание. Хватит двух. Сначала вы увидите, что получится.`,
    en: `CSV or XLSX of up to ${rows} rows, with the columns Name, Document, E-mail, Phone, Card, Turnover (in ${base}) and Note. Two of them are enough. You see the result first.`,
  }),
  chooseFile: { ru: 'Выбрать файл', en: 'Choose a file' },
  reading: { ru: 'Читаем файл', en: 'Reading the file' },
  importing: { ru: 'Импортируем клиентов', en: 'Importing customers' },
  tooLarge: (megabytes: number) => ({
    ru: `Файл больше ${megabytes} МБ. Разделите его на части.`,
    en: `The file is over ${megabytes} MB. Split it into parts.`,
  }),
  added: { ru: 'Новых клиентов', en: 'New customers' },
  known: { ru: 'Уже есть', en: 'Known already' },
  knownHint: {
    ru: 'Оборот из файла заменит прежний перенесённый',
    en: "The file's turnover replaces that of an earlier file",
  },
  turnover: { ru: 'Оборот', en: 'Turnover' },
  columnsRead: { ru: 'Прочитаны столбцы', en: 'Columns read' },
  columnsLeft: { ru: 'Не прочитаны', en: 'Not read' },
  firstRows: { ru: 'Первые строки', en: 'The first rows' },
  row: { ru: 'Строка', en: 'Row' },
  skipped: (count: number) => ({ ru: `Будет пропущено строк: ${count}`, en: `Rows to be skipped: ${count}` }),
  skippedHint: {
    ru: 'Исправьте их и загрузите тот же файл ещё раз: никто не удвоится.',
    en: 'Mend them and send the same file again: nobody is doubled.',
  },
  firstNamed: (count: number) => ({ ru: `Показаны первые ${count}.`, en: `The first ${count} are listed.` }),
  problem: { ru: 'Что не так', en: 'What is wrong' },
  importThem: (count: number) => ({ ru: `Импортировать: ${count}`, en: `Import ${count}` }),
  stopped: {
    ru: 'Импорт прерван, но часть строк могла записаться. Запустите его снова: никто не удвоится.',
    en: 'The import was stopped, though some rows may be in. Run it again: nobody is doubled.',
  },
  imported: (added: number, known: number) => ({
    ru: `Импорт закончен. Новых клиентов: ${added}, уже было: ${known}.`,
    en: `The import is done. New customers: ${added}; known already: ${known}.`,
  }),

  retention: { ru: 'Сроки хранения', en: 'How long data is kept' },
  retentionHint: {
    ru: 'Пустое поле — хранить бессрочно. Всё, что относится к открытой заявке, остаётся. Выгрузить или стереть данные одного клиента можно в его карточке.',
    en: "An empty field keeps them for good. Whatever belongs to an open claim stays. One customer's details are exported or erased from their record.",
  },
  documentDays: { ru: 'Документы и банковские чеки, дней', en: "Documents and banks' receipts, days" },
  documentDaysHint: {
    ru: 'После конца заявки. Чеки в любом случае удаляются через 30 дней.',
    en: 'After the claim ends. Receipts go after 30 days in any case.',
  },
  chatDays: { ru: 'Чаты, дней', en: 'Chats, days' },
  chatDaysHint: { ru: 'После последнего сообщения.', en: 'After the last message.' },
  badDays: (most: number) => ({
    ru: `Нужно целое число от 1 до ${most}`,
    en: `Use a whole number from 1 to ${most}`,
  }),
  saveRetention: { ru: 'Сохранить эти сроки?', en: 'Save these periods?' },
  going: (today: string, { documents, slips, chats }: Overdue) => ({
    ru: `Сегодня ${today} по часам сервиса. В ближайшие часы будет навсегда удалено документов: ${documents}, чеков: ${slips}, чатов: ${chats}. Остальное — по мере истечения срока.`,
    en: `By the service's clock it is ${today}. Within hours these go for good: documents: ${documents}; receipts: ${slips}; chats: ${chats}. The rest follow as their time comes.`,
  }),
  paused: { ru: 'Удаление приостановлено', en: 'Deleting is paused' },
  pausedHint: (since: string) => ({
    ru: `Часы сервиса ушли далеко вперёд от ${since}, или он долго был выключен. Если дата верна, сохраните сроки заново.`,
    en: `The service's clock has jumped far ahead from ${since}, or it was off for long. If the date is right, save the periods again.`,
  }),

  personalData: { ru: 'Персональные данные', en: 'Personal data' },
  personalDataHint: {
    ru: 'По запросу клиента. Сначала убедитесь, что просит он сам.',
    en: "At the customer's request. Make sure first that it is they who ask.",
  },
  erasedOn: (date: string) => ({ ru: `Данные стёрты ${date}`, en: `The details were erased on ${date}` }),
  due: {
    ru: 'Эти данные были стёрты и вернулись из резервной копии. Они сотрутся снова, как только не останется незаконченных дел.',
    en: 'These details were erased, and came back with a backup. They go again as soon as nothing is left to settle.',
  },
  export: { ru: 'Выгрузить', en: 'Export' },
  exportTitle: { ru: 'Выгрузить данные клиента', en: "Export the customer's details" },
  exportHint: {
    ru: 'Один файл для браузера: контакты, полные номера карт, обмены, чат, документы и заметки сотрудников. Прочитайте его, прежде чем передавать.',
    en: "One file for a browser: contacts, whole card numbers, exchanges, chat, documents and the staff's notes. Read it before you hand it over.",
  },
  fileLanguage: { ru: 'Язык файла', en: "The file's language" },
  guestClaims: (count: number) => ({
    ru: `Заявок без входа в аккаунт: ${count}. Этот адрес мог вписать кто угодно, поэтому среди них могут быть чужие.`,
    en: `Claims made as a guest: ${count}. Anyone could have typed this address, so some may be another person's.`,
  }),
  without: { ru: 'Не включать заявки №', en: 'Leave out claims no.' },
  withoutHint: { ru: 'Номера через запятую', en: 'Numbers, with commas between them' },
  erase: { ru: 'Стереть…', en: 'Erase…' },
  eraseTitle: { ru: 'Стереть данные клиента', en: "Erase the customer's details" },
  eraseHint: {
    ru: 'Суммы, номера чеков и отчёты не изменятся. Скидка пропадёт. В прежних резервных копиях данные останутся.',
    en: 'Sums, receipt numbers and reports stay as they are. The discount is lost. Earlier backups still hold the details.',
  },
  cannotErase: { ru: 'Сейчас стереть нельзя', en: 'It cannot be done now' },
  who: { ru: 'Кто', en: 'Who' },
  merged: (count: number) => ({
    ru: `Здесь объединено карточек: ${count}. Сотрутся все; если среди них чужая, сначала отделите её.`,
    en: `${count} records are merged here, and all are erased. If one is another person's, undo that merge first.`,
  }),
  blocked: {
    ru: 'Клиент в стоп-листе. Записи стоп-листа останутся.',
    en: 'The customer is on the block list. Its entries stay.',
  },
  unpaidRewards: (sum: string) => ({
    ru: `Вознаграждение за приглашения, ${sum}, меньше наименьшего вывода. Клиент его уже не получит.`,
    en: `Referral rewards of ${sum} are less than the least withdrawal. The customer will never get them.`,
  }),
  understood: { ru: 'Понимаю, что отменить это нельзя', en: 'I understand that this cannot be undone' },
  tickFirst: { ru: 'Отметьте, чтобы продолжить', en: 'Tick this to go on' },
  eraseForGood: { ru: 'Стереть навсегда', en: 'Erase for good' },
});

export const columnNames = defineTexts({
  name: { ru: 'имя', en: 'name' },
  surname: { ru: 'фамилия', en: 'surname' },
  givenName: { ru: 'имя', en: 'given name' },
  patronymic: { ru: 'отчество', en: 'patronymic' },
  series: { ru: 'серия документа', en: "document's series" },
  document: { ru: 'документ', en: 'document' },
  email: { ru: 'почта', en: 'e-mail' },
  phone: { ru: 'телефон', en: 'phone' },
  account: { ru: 'карта или кошелёк', en: 'card or wallet' },
  turnover: { ru: 'оборот', en: 'turnover' },
  note: { ru: 'заметка', en: 'note' },
}) satisfies Record<ImportColumn, string>;

export const countNames = defineTexts({
  logins: { ru: 'Аккаунтов будет закрыто', en: 'Accounts closed' },
  identifiers: { ru: 'Имён, документов, контактов, карт', en: 'Names, documents, contacts, cards' },
  notes: { ru: 'Заметок', en: 'Notes' },
  files: { ru: 'Сканов и чеков', en: 'Scans and receipts' },
  messages: { ru: 'Сообщений в чате', en: 'Chat messages' },
  claims: { ru: 'Заявок останется без имени', en: 'Claims left nameless' },
  deals: { ru: 'Сделок останется без имени', en: 'Deals left nameless' },
}) satisfies Record<Exclude<keyof Erasure['counts'], 'records'>, string>;
