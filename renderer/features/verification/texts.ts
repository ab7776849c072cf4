import { MAX_DOCUMENT_MB } from '#shared/verification/rules';
import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Проверка личности', en: 'Identity check' },
  documents: { ru: 'Документы', en: 'Documents' },
  file: { ru: 'Файл', en: 'File' },
  size: { ru: 'Размер', en: 'Size' },
  kilobytes: (size: string) => ({ ru: `${size} КБ`, en: `${size} KB` }),

  state: {
    awaiting: { ru: 'Нужны документы', en: 'Documents needed' },
    submitted: { ru: 'Документы на проверке', en: 'Documents under review' },
    approved: { ru: 'Личность подтверждена', en: 'Identity confirmed' },
    rejected: { ru: 'Проверка не пройдена', en: 'Check failed' },
  },
  notNeeded: { ru: 'Проверка не нужна', en: 'No check is needed' },
  whatToSend: {
    ru: 'Пришлите фото или скан паспорта либо другого удостоверения: страницу с фотографией целиком, без бликов. Документы видят только сотрудники обменника.',
    en: "Send a photo or scan of a passport or other ID: the whole page with the photograph, without glare. Only the office's staff can open it.",
  },
  askedAgain: { ru: 'Нужен ещё один документ', en: 'Another document is needed' },
  underReview: {
    ru: 'Ответ появится здесь. Пока можно добавить ещё файлы.',
    en: 'The answer will appear here. You can add more files meanwhile.',
  },
  approvedHint: {
    ru: 'Больше ничего не нужно: выплата видна на странице заявки.',
    en: "Nothing more is needed: follow the payout on the claim's page.",
  },
  rejectedHint: {
    ru: 'Обмен не состоится, оплату мы вернём.',
    en: 'The exchange will not go ahead, and your payment is returned.',
  },
  toUpload: { ru: 'Загрузить документы', en: 'Upload documents' },
  atDesk: { ru: 'Подойдите к кассе с документом', en: 'Take your ID to the desk' },
  atDeskHint: (number: number) => ({
    ru: `Назовите номер заявки ${number}. Кассир посмотрит документ и подтвердит выплату.`,
    en: `Give the claim number ${number}. A cashier will look at the document and approve the payout.`,
  }),
  notYours: { ru: 'Проверку видит только владелец заявки', en: "Only the claim's owner can see its check" },
  notYoursHint: {
    ru: 'Войдите в свою учётную запись или откройте заявку на устройстве, где её оформили.',
    en: 'Sign in to your account, or open the claim on the device where it was placed.',
  },

  drop: { ru: 'Перетащите файлы сюда', en: 'Drop files here' },
  photograph: { ru: 'Сфотографировать', en: 'Take a photo' },
  photoHint: {
    ru: 'Документ целиком, без бликов',
    en: 'The whole document, with no glare',
  },
  choose: { ru: 'Выбрать файлы', en: 'Choose files' },
  formats: {
    ru: `Фото или PDF до ${MAX_DOCUMENT_MB} МБ`,
    en: `A photo, or a PDF of up to ${MAX_DOCUMENT_MB} MB`,
  },
  sending: (name: string) => ({ ru: `Отправляем ${name}`, en: `Sending ${name}` }),
  unreadable: { ru: 'Файл пуст или не читается.', en: 'The file is empty or cannot be read.' },

  desk: {
    title: { ru: 'Проверки личности', en: 'Identity checks' },
    filter: {
      open: { ru: 'Открытые', en: 'Open' },
      approved: { ru: 'Пройденные', en: 'Approved' },
      rejected: { ru: 'Отклонённые', en: 'Rejected' },
    },
    none: { ru: 'Таких проверок нет', en: 'No such checks' },
    claim: { ru: 'Заявка', en: 'Claim' },
    toClaim: { ru: 'Открыть заявку', en: 'Open the claim' },
    cause: {
      amount: { ru: 'Крупная заявка', en: 'A large claim' },
      period: { ru: 'Сумма за период', en: 'Sum over the period' },
      blocked: { ru: 'Стоп-лист', en: 'Block list' },
    },
    gives: { ru: 'Отдаёт', en: 'Gives' },
    gets: { ru: 'Получает', en: 'Gets' },
    account: { ru: 'Счёт для выплаты', en: 'Payout account' },
    holder: { ru: 'Получатель', en: 'Holder' },
    told: { ru: 'Клиенту сказано', en: 'The customer was told' },
    noDocuments: { ru: 'Клиент ещё ничего не загрузил', en: 'Nothing has been uploaded' },
    noDocumentsHint: {
      ru: 'Если он у кассы, посмотрите документ и подтвердите личность.',
      en: 'If the customer is at the desk, look at the document and approve.',
    },
    audited: { ru: 'Каждое открытие записывается в журнал.', en: 'Each opening goes into the audit log.' },
    open: { ru: 'Открыть', en: 'Open' },
    openNamed: (name: string) => ({ ru: `Открыть ${name}`, en: `Open ${name}` }),
    approve: { ru: 'Подтвердить', en: 'Approve' },
    approveHint: { ru: 'После этого заявку можно выплатить.', en: 'The claim can then be paid out.' },
    seen: { ru: 'Какой документ вы видели', en: 'Which document you saw' },
    seenHint: {
      ru: 'Обязательно, если нет ни новых файлов, ни номера документа. Клиент этого не увидит.',
      en: 'Needed when there is neither a new file nor a number. The customer does not see it.',
    },
    askAgain: { ru: 'Запросить ещё', en: 'Ask again' },
    askAgainHint: {
      ru: 'Напишите, чего не хватает: клиент увидит этот текст.',
      en: 'Say what is missing: the customer sees this text.',
    },
    reject: { ru: 'Отказать', en: 'Reject' },
    rejectHint: {
      ru: 'Обмен не состоится, оплату нужно будет вернуть. Клиент увидит причину.',
      en: 'The exchange is off and the payment is owed back. The customer sees the reason.',
    },
  },

  viewer: {
    rotate: { ru: 'Повернуть', en: 'Rotate' },
    zoom: { ru: 'Крупнее', en: 'Enlarge' },
    fit: { ru: 'Целиком', en: 'Fit' },
    broken: {
      ru: 'Файл повреждён или закрыт паролем. Запросите другой.',
      en: 'The file is damaged or needs a password. Ask for another.',
    },
  },

  office: {
    title: { ru: 'Пороги проверок', en: 'Check thresholds' },
    counter: { ru: 'Документ в кассе', en: 'An ID at the counter' },
    counterHint: {
      ru: 'Кассир записывает имя и номер документа и сразу продолжает. Касается всех наличных: сделок и заявок.',
      en: "The cashier records the name and the document's number, and goes on. It applies to all cash, of deals and of claims.",
    },
    idThreshold: { ru: 'Спрашивать документ при сумме выше', en: 'Ask for ID above' },
    check: { ru: 'Проверка личности', en: 'An identity check' },
    checkHint: {
      ru: 'Выплата по заявке ждёт, пока сотрудник не подтвердит документ. Для сделки в кассе достаточно его показать. Пустой порог не действует.',
      en: "A claim's payout waits until staff approve a document. For a deal at the desk, showing one is enough. An empty threshold is off.",
    },
    single: { ru: 'Один обмен от', en: 'One exchange from' },
    singleHint: {
      ru: 'Если за сутки эту сумму набрали по частям, появится сигнал.',
      en: 'Parts that add up to it within a day are flagged.',
    },
    period: { ru: 'Сумма клиента за период от', en: "A customer's sum over a period from" },
    periodHint: {
      ru: 'Заявки и сделки с тем же адресом, картой, кошельком или документом.',
      en: 'Claims and deals with the same address, card, wallet or document.',
    },
    days: { ru: 'Период, дней', en: 'The period, in days' },
    identityDays: { ru: 'Подтверждение действует, дней', en: 'An approval holds for, days' },
    identityDaysHint: {
      ru: 'И не дольше документа. При 0 проверяется каждая заявка от порога.',
      en: 'No longer than its document. With 0, each claim that reaches a threshold is checked.',
    },
  },
});
