import { defineTexts } from '../../i18n/define-texts';
import { plural } from '../../i18n/plural';

export const t = defineTexts({
  customers: { ru: 'Клиенты', en: 'Customers' },
  customersHint: {
    ru: 'Аккаунты, гости и те, кто показал документ в кассе.',
    en: 'Accounts, guests, and those who showed an ID at the desk.',
  },
  search: {
    ru: 'Имя, документ, почта, телефон, карта или № заявки',
    en: 'Name, document, e-mail, phone, card or claim number',
  },
  nobody: { ru: 'Никто не найден', en: 'Nobody found' },
  whom: { ru: 'Кого ищем?', en: 'Who are you looking for?' },
  searchHint: {
    ru: 'Хватит начала имени или почты, трёх знаков с начала или с конца документа, последних четырёх цифр карты или телефона.',
    en: "Try the start of a name or an address, three signs from either end of a document, or a card's or phone's last four digits.",
  },
  unnamed: (id: number) => ({ ru: `Клиент № ${id}`, en: `Customer ${id}` }),
  record: { ru: 'Карточка клиента', en: "Customer's record" },
  standings: {
    account: { ru: 'Аккаунт', en: 'Account' },
    unconfirmed: { ru: 'Почта не подтверждена', en: 'Address not confirmed' },
    guest: { ru: 'Гость', en: 'Guest' },
    walk_in: { ru: 'В кассе', en: 'Walk-in' },
  },
  guestHint: {
    ru: 'Эту почту мог указать кто угодно: она не подтверждена.',
    en: 'Anyone could have typed this address: it is not confirmed.',
  },
  shares: { ru: 'Есть совпадения', en: 'Has matches' },
  lastSeen: { ru: 'Последний раз', en: 'Last seen' },
  turnover: { ru: 'Оборот', en: 'Turnover' },
  exchanges: (n: number) => ({
    ru: plural.ru(n, 'обмен', 'обмена', 'обменов'),
    en: plural.en(n, 'exchange', 'exchanges'),
  }),
  brought: (sum: string) => ({ ru: `перенесено ${sum}`, en: `${sum} brought in` }),
  discount: { ru: 'Скидка', en: 'Discount' },
  discountOf: (share: string) => ({ ru: `Скидка ${share}`, en: `${share} discount` }),
  ofMargin: { ru: 'от маржи', en: 'of the margin' },

  details: { ru: 'Сведения', en: 'Details' },
  noDetails: { ru: 'Сведений пока нет', en: 'Nothing is known yet' },
  kind: { ru: 'Что это', en: 'What it is' },
  kinds: {
    name: { ru: 'Имя', en: 'Name' },
    document: { ru: 'Документ', en: 'Document' },
    email: { ru: 'Эл. почта', en: 'E-mail' },
    phone: { ru: 'Телефон', en: 'Phone' },
    account: { ru: 'Карта или кошелёк', en: 'Card or wallet' },
  },
  sources: {
    sign_up: { ru: 'регистрация', en: 'sign-up' },
    claim: { ru: 'заявка', en: 'claim' },
    saved_card: { ru: 'сохранённые реквизиты', en: 'saved details' },
    deal: { ru: 'сделка', en: 'deal' },
    counter: { ru: 'касса', en: 'the desk' },
    bearer: { ru: 'заявка', en: 'claim' },
    staff: { ru: 'внёс сотрудник', en: 'added by staff' },
    import: { ru: 'импорт', en: 'import' },
  },
  doubtful: { ru: 'Может быть чужим', en: 'May not be theirs' },
  vouch: { ru: 'Это документ клиента', en: "It is the customer's ID" },
  vouchTitle: (holder: string, customer: string) => ({
    ru: `Документ на имя «${holder}» принадлежит клиенту «${customer}»?`,
    en: `Does the ID in the name of “${holder}” belong to “${customer}”?`,
  }),
  vouchHint: {
    ru: 'Его показали по заявке, а это мог сделать и посторонний. Если подтвердить, по нему в кассе будет действовать скидка клиента.',
    en: "It was shown for a claim, which a stranger could have done. If you confirm, it will get the customer's discount at the desk.",
  },
  showAll: (n: number) => ({ ru: `Показать все: ${n}`, en: `Show all ${n}` }),
  validUntil: (day: string) => ({ ru: `до ${day}`, en: `until ${day}` }),
  expiresOn: { ru: 'Действует до', en: 'Valid until' },
  optional: { ru: 'Необязательно', en: 'Optional' },
  expired: { ru: 'Срок истёк', en: 'Expired' },
  addDetail: { ru: 'Добавить сведения', en: 'Add a detail' },
  removeDetail: (value: string) => ({ ru: `Убрать «${value}»`, en: `Remove “${value}”` }),
  removeDetailHint: {
    ru: 'Клиент перестанет находиться по этим данным. Заявки и чеки не изменятся.',
    en: 'The customer will no longer be found by it. Claims and receipts stay as they are.',
  },

  history: { ru: 'Заявки и сделки', en: 'Claims and deals' },
  noHistory: { ru: 'Заявок и сделок пока нет', en: 'No claims or deals yet' },
  exchange: { ru: 'Обмен', en: 'Exchange' },
  gave: { ru: 'Отдаёт', en: 'Gives' },
  got: { ru: 'Получает', en: 'Gets' },
  receipt: (n: number) => ({ ru: `Чек № ${n}`, en: `Receipt #${n}` }),
  booked: { ru: 'Проведена', en: 'Booked' },
  reversed: { ru: 'Сторнирована', en: 'Reversed' },
  chatOf: (day: string) => ({ ru: `Чат, ${day}`, en: `Chat, ${day}` }),

  notes: { ru: 'Заметки', en: 'Notes' },
  notesHint: { ru: 'Клиент их не видит.', en: 'The customer does not see them.' },
  newNote: { ru: 'Новая заметка', en: 'A new note' },
  removeNote: { ru: 'Удалить заметку', en: 'Delete the note' },

  sharers: { ru: 'Совпадения', en: 'Matches' },
  sharersHint: {
    ru: 'У этих карточек те же документы, реквизиты или почта. Это может быть один человек.',
    en: 'These records have the same document, card, wallet or address. They may be one person.',
  },
  apart: { ru: 'Разные люди', en: 'Different people' },
  apartTitle: (name: string) => ({ ru: `«${name}» — другой человек?`, en: `Is “${name}” somebody else?` }),
  apartHint: {
    ru: 'Список клиентов перестанет отмечать это совпадение. Объединить карточки по-прежнему можно.',
    en: 'The list of customers will stop pointing this match out. You can still merge the two.',
  },
  merge: { ru: 'Объединить', en: 'Merge' },
  mergeWith: { ru: 'Объединить с…', en: 'Merge with…' },
  mergeTitle: (one: string, other: string) => ({
    ru: `Объединить «${one}» и «${other}»?`,
    en: `Merge “${one}” and “${other}”?`,
  }),
  mergeHint: {
    ru: 'История, оборот и скидка станут общими. Объединение можно отменить.',
    en: 'They will share one history, turnover and discount. You can undo this.',
  },
  unprovenHint: {
    ru: 'Почта одной из карточек не подтверждена: убедитесь, что это один человек.',
    en: 'One of the addresses is not confirmed, so make sure that they are one person.',
  },
  merged: { ru: 'Объединённые карточки', en: 'Merged records' },
  unmerge: { ru: 'Отделить', en: 'Separate' },
  unmergeTitle: (name: string) => ({ ru: `Отделить «${name}»?`, en: `Separate “${name}”?` }),
  unmergeHint: {
    ru: 'Карточка уйдёт со своими заявками, сделками, сведениями и оборотом.',
    en: 'The record leaves with its own claims, deals, details and turnover.',
  },

  fullName: { ru: 'Фамилия, имя, отчество', en: 'Full name' },
  document: { ru: 'Вид, серия и номер документа', en: 'Kind and number of the document' },
  idHint: {
    ru: 'Чтобы найти клиента, наберите часть имени или номера либо считайте паспорт.',
    en: 'To find a customer, type a part of a name or a number, or use the passport reader.',
  },
  found: { ru: 'Найденные клиенты', en: 'Customers found' },
  pick: { ru: 'выбрать', en: 'choose' },
  noDocument: { ru: 'документа нет', en: 'no document' },
  documentExpired: (day: string) => ({
    ru: `Срок документа истёк ${day}`,
    en: `The document expired on ${day}`,
  }),
  unreadable: {
    ru: 'Документ не прочитан: строки неполные или не сошлась контрольная цифра. Считайте его ещё раз.',
    en: 'The document was not read: a line is cut short, or a check digit is wrong. Read it again.',
  },
  readLater: {
    ru: 'Документ не принят. Закройте окно и считайте его ещё раз.',
    en: 'The document was not taken. Close the dialog and read it again.',
  },
});
