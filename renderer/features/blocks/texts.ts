import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Стоп-лист', en: 'Block list' },
  hint: {
    ru: 'Адрес, счёт или документ из списка останавливает обмен. О похожем имени спрашивают сотрудника.',
    en: 'A listed address, account or document stops an exchange. A name like a listed one is put to staff.',
  },
  tab: {
    entries: { ru: 'Записи', en: 'Entries' },
    lists: { ru: 'Списки и клиенты', en: 'Lists and customers' },
    decisions: { ru: 'Решения', en: 'Decisions' },
  },
  kindLabel: { ru: 'Что это', en: 'Kind' },
  kind: {
    email: { ru: 'Эл. почта', en: 'E-mail' },
    card: { ru: 'Карта', en: 'Card' },
    phone: { ru: 'Телефон', en: 'Phone' },
    iban: { ru: 'IBAN', en: 'IBAN' },
    bitcoin: { ru: 'Кошелёк Bitcoin', en: 'Bitcoin wallet' },
    ethereum: { ru: 'Кошелёк Ethereum', en: 'Ethereum wallet' },
    tron: { ru: 'Кошелёк Tron', en: 'Tron wallet' },
    text: { ru: 'Другой счёт', en: 'Another account' },
    name: { ru: 'Имя', en: 'Name' },
    document: { ru: 'Документ', en: 'Document' },
  },
  listed: { ru: 'В стоп-листе', en: 'On the list' },

  entries: {
    add: { ru: 'Внести в стоп-лист', en: 'Add to the block list' },
    value: { ru: 'Адрес или счёт', en: 'Address or account' },
    name: { ru: 'Фамилия, имя и отчество', en: 'Full name' },
    document: { ru: 'Серия и номер документа', en: "The document's number" },
    addHint: {
      ru: 'Начатые заявки уйдут на проверку. Заявка, которую уже взял кассир, останется у него, с предупреждением.',
      en: 'Claims under way go to a check. One that a cashier has already taken stays with them, with a warning.',
    },
    search: {
      ru: 'Проверить имя, документ или адрес по всем спискам',
      en: 'Check a name, document or address against every list',
    },
    none: { ru: 'Вручную ничего не внесено', en: 'Nothing has been typed in' },
    noMatch: { ru: 'Совпадений нет', en: 'Nothing matches' },
    toTyped: { ru: 'К внесённым вручную', en: 'Back to typed entries' },
    remove: (value: string) => ({
      ru: `Удалить ${value} из стоп-листа`,
      en: `Remove ${value} from the block list`,
    }),
    comesBack: {
      ru: 'Запись вернётся, если окажется в новой редакции списка.',
      en: "It comes back if the list's next edition has it.",
    },
  },

  lists: {
    name: { ru: 'Название списка', en: "The list's name" },
    label: { ru: 'Список', en: 'List' },
    count: { ru: 'Записей', en: 'Entries' },
    updated: { ru: 'Обновлён', en: 'Updated' },
    none: { ru: 'Списков пока нет', en: 'There are no lists yet' },
    ofClaim: (number: string) => ({ ru: `Клиент заявки № ${number}`, en: `The customer of claim ${number}` }),
    ofCustomer: (number: string) => ({ ru: `Клиент № ${number}`, en: `Customer ${number}` }),
    unfinished: { ru: 'Загружен не до конца', en: 'Not fully imported' },
    update: { ru: 'Новая редакция', en: 'New edition' },
    remove: (name: string) => ({ ru: `Удалить список «${name}»`, en: `Remove the list “${name}”` }),
    removeHint: (count: string) => ({
      ru: `Перестанут действовать все его записи: ${count}.`,
      en: `All its entries stop applying: ${count}.`,
    }),
  },

  file: {
    title: { ru: 'Загрузить список', en: 'Import a list' },
    hint: {
      ru: 'Адреса по одному в строке, таблица CSV или XLSX со столбцами «ФИО», «Документ», «Адрес», «Причина», либо файлы OFAC: SDN.CSV вместе с ALT.CSV и SDN_COMMENTS.CSV.',
      en: "Addresses one to a line; a CSV or XLSX table with the columns Name, Document, Address and Reason; or OFAC's SDN.CSV together with ALT.CSV and SDN_COMMENTS.CSV.",
    },
    nameHint: {
      ru: 'Список с тем же названием будет заменён',
      en: 'A list of the same name is replaced',
    },
    choose: { ru: 'Выбрать файл', en: 'Choose a file' },
    chooseFirst: { ru: 'Выберите файл', en: 'Choose a file' },
    oneWorkbook: { ru: 'Книгу XLSX выбирают одну', en: 'Choose an XLSX workbook by itself' },
    tooLarge: (megabytes: number) => ({
      ru: `Файл больше ${megabytes} МБ`,
      en: `The file is over ${megabytes} MB`,
    }),
    preview: { ru: 'Посмотреть, что изменится', en: 'Preview' },
    reading: { ru: 'Читаем список…', en: 'Reading the list…' },
    writing: { ru: 'Загружаем список…', en: 'Importing the list…' },
    apply: { ru: 'Загрузить', en: 'Import' },
    replace: { ru: 'Заменить список', en: 'Replace the list' },
    done: { ru: 'Список загружен', en: 'The list is imported' },
    format: {
      plain: { ru: 'Прочитан как список адресов', en: 'Read as a list of addresses' },
      table: { ru: 'Прочитан как таблица', en: 'Read as a table' },
      ofac: { ru: 'Прочитан как список OFAC', en: "Read as OFAC's list" },
    },
    added: { ru: 'Добавится', en: 'To add' },
    kept: { ru: 'Останется', en: 'To keep' },
    removed: { ru: 'Удалится', en: 'To remove' },
    sample: { ru: 'Первые из новых', en: 'The first new entries' },
    skipped: (count: string) => ({ ru: `Не войдёт в список: ${count}`, en: `Left out: ${count}` }),
    row: (row: number) => ({ ru: `Строка ${row}`, en: `Row ${row}` }),
  },

  customer: {
    block: { ru: 'В стоп-лист', en: 'Block' },
    blockMore: { ru: 'Дополнить стоп-лист', en: 'Block more' },
    title: { ru: 'Внести клиента в стоп-лист', en: 'Block the customer' },
    hint: {
      ru: 'Отмечено только то, что точно относится к клиенту. Сам он не узнает, что внесено и почему.',
      en: "Only what is sure to be the customer's is ticked. They are not told what is listed, or why.",
    },
    chooseOne: { ru: 'Отметьте хотя бы одно', en: 'Tick at least one' },
    already: { ru: 'Уже в стоп-листе', en: 'Listed already' },
    doubt: {
      typed: {
        ru: 'Только со слов клиента: может принадлежать кому угодно',
        en: 'Only typed by the customer: it could be anybody’s',
      },
      shared: { ru: 'Есть и у другого клиента', en: 'Another customer has it too' },
      sender: {
        ru: 'Отправитель денег: это может быть обманутый человек или биржа',
        en: 'The sender of the money, who may be a victim or an exchange',
      },
    },
    done: { ru: 'Клиент внесён в стоп-лист', en: 'The customer is blocked' },
    unblock: { ru: 'Убрать из стоп-листа', en: 'Unblock' },
    undone: { ru: 'Записи удалены из стоп-листа', en: 'The entries are off the block list' },
  },

  match: {
    title: { ru: 'Совпадение со стоп-листом', en: 'A match on the block list' },
    hint: {
      ru: 'Сверьте имена по документу. Не показывайте это окно клиенту.',
      en: 'Compare the names with the document. Do not show this to the customer.',
    },
    role: {
      customer: { ru: 'Клиент', en: 'Customer' },
      payee: { ru: 'Получатель', en: 'Payee' },
      payer: { ru: 'Плательщик', en: 'Payer' },
    },
    likeness: {
      certain: { ru: 'Есть в стоп-листе', en: 'On the block list' },
      same: { ru: 'То же имя, что в стоп-листе', en: 'The same name as on the block list' },
      near: { ru: 'Имя похоже на имя из стоп-листа', en: 'A name like one on the block list' },
    },
    whyHeld: { ru: 'Почему задержан', en: 'Why it is held' },
    otherPerson: { ru: 'Это другой человек', en: 'This is somebody else' },
    samePerson: { ru: 'Это тот самый человек', en: 'This is that person' },
    release: { ru: 'Отпустить платёж', en: 'Release the payment' },
    releaseHint: {
      ru: 'Эти деньги можно будет выплатить или вернуть как обычно. Запись в стоп-листе останется.',
      en: "This money can then be paid out or refunded like anybody's. The entry stays on the list.",
    },
    held: {
      ru: 'Выплатить или вернуть эти деньги можно, только когда их отпустит управляющий.',
      en: 'This money can be paid out or refunded only once a manager has released it.',
    },
  },

  decisions: {
    who: { ru: 'Кто совпал', en: 'Who matched' },
    decision: { ru: 'Решение', en: 'Decision' },
    verdict: {
      other_person: { ru: 'Другой человек', en: 'Somebody else' },
      same_person: { ru: 'Тот самый человек', en: 'That person' },
      released: { ru: 'Платёж отпущен', en: 'Payment released' },
    },
    none: { ru: 'О совпадениях ещё ничего не решали', en: 'No match has been decided yet' },
    forget: (name: string) => ({ ru: `Отменить решение: ${name}`, en: `Take back the decision on ${name}` }),
  },

  flags: {
    about: {
      payment: (sum: string) => ({ ru: `Платёж на ${sum}`, en: `A payment of ${sum}` }),
      paper_deal: (sum: string) => ({ ru: `Сделка по бланку на ${sum}`, en: `A paper deal of ${sum}` }),
    },
    title: { ru: 'Деньги человека из стоп-листа', en: 'Money from somebody on the block list' },
    more: (count: number) => ({ ru: `И ещё: ${count}`, en: `And ${count} more` }),
    open: { ru: 'Открыть', en: 'Open' },
    review: { ru: 'Разобрано', en: 'Mark as reviewed' },
    reviewHint: {
      ru: 'Напишите, что выяснили. Сигнал уйдёт из списка, но задержанные деньги это не отпустит.',
      en: 'Say what you found. The flag leaves the list, but that releases no money that is held.',
    },
  },
});
