import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Сверка', en: 'Reconciling' },
  noBalance: {
    ru: 'Сверять пока не с чем. Введите остаток, который показывает банк или кошелёк. Выписка 1С или CAMT.053 и наблюдение за сетью дают его сами.',
    en: 'There is nothing to compare with yet. Enter the balance that the bank or the wallet shows. A 1C or CAMT.053 statement, or a watcher, gives it by itself.',
  },
  beforeBooks: (sum: string, when: string) => ({
    ru: `Остаток ${sum} (${when}) старше учёта по этому счёту. Введите или загрузите более поздний.`,
    en: `The balance of ${sum} (${when}) is older than this account's books. Enter or import a later one.`,
  }),
  asOf: (when: string) => ({ ru: `По состоянию на ${when}`, en: `As of ${when}` }),
  part: { ru: 'Из чего складывается остаток', en: 'What makes up the balance' },
  books: { ru: 'По учёту на тот же момент', en: 'In the books at that moment' },
  timing: { ru: 'Учтено раньше или позже, чем прошло', en: 'Booked earlier or later than it moved' },
  unbooked: { ru: 'Прошло по счёту, но не учтено', en: 'Seen and not booked' },
  unseen: { ru: 'Учтено, но по счёту не прошло', en: 'Booked and not seen' },
  unexplained: { ru: 'Ничем не объяснено', en: 'Unexplained' },
  outside: {
    chain: { ru: 'Остаток в сети', en: 'Balance on the chain' },
    statement: { ru: 'Остаток по выписке', en: "Balance on the bank's statement" },
    typed: { ru: 'Остаток, введённый вручную', en: 'Balance entered by hand' },
  },
  less: (sum: string) => ({
    ru: `На счёте на ${sum} меньше, чем объясняют учёт и платежи.`,
    en: `The account holds ${sum} less than the books and the lines explain.`,
  }),
  more: (sum: string) => ({
    ru: `На счёте на ${sum} больше, чем объясняют учёт и платежи.`,
    en: `The account holds ${sum} more than the books and the lines explain.`,
  }),
  bankCauses: {
    ru: 'Проверьте начальный остаток, дни без выписки и записи, сделанные не на тот счёт.',
    en: 'Check the opening balance, days with no statement, and records made on the wrong account.',
  },
  chainCauses: {
    ru: 'Проверьте начальный остаток, комиссии неудавшихся транзакций и переводы от контрактов.',
    en: 'Check the opening balance, fees of failed transactions, and coins sent by contracts.',
  },
  overdue: (count: number) => ({ ru: `Требуют решения: ${count}`, en: `To settle: ${count}` }),
  mark: {
    differs: { ru: 'Не сходится', en: 'Differs' },
    pending: { ru: 'Разница объяснена', en: 'Difference explained' },
    agrees: { ru: 'Сходится', en: 'Agrees' },
  },

  enter: { ru: 'Ввести остаток', en: 'Enter a balance' },
  enterHint: {
    ru: 'Сколько показывает банк или кошелёк. Учёт от этого не меняется.',
    en: 'What the bank or the wallet shows. It changes nothing in the books.',
  },
  balance: { ru: 'Остаток', en: 'Balance' },
  day: { ru: 'На конец дня', en: 'At the end of' },
  dayHint: { ru: 'За сегодня — на эту минуту', en: 'For today, as of this minute' },

  coveredUntil: (when: string) => ({
    ru: `Движение по счёту известно по ${when}. Более поздние записи не проверялись.`,
    en: `The account's movements are known up to ${when}. Later records are not judged.`,
  }),
  shown: (shown: number, count: string) => ({
    ru: `Показано ${shown} из ${count}.`,
    en: `Showing ${shown} of ${count}.`,
  }),
  record: { ru: 'Запись', en: 'Record' },
  line: { ru: 'Платёж', en: 'Line' },
  settle: { ru: 'Решение', en: 'Settle' },
  neverSeen: { ru: 'Так и не прошло', en: 'Never shown' },
  mayShow: { ru: 'Ещё может пройти', en: 'May still show' },
  left: (count: number) => ({
    ru: `Списаний без выплаты или другой записи: ${count}`,
    en: `Lines of money that left with no payout or other record: ${count}`,
  }),
  toInbox: { ru: 'Разобрать', en: 'Explain them' },
  tie: { ru: 'Связать', en: 'Tie' },
  tieTitle: { ru: 'Связать запись с платежом', en: 'Tie the record to a line' },
  tieHint: {
    ru: 'Это одни и те же деньги. В учёте ничего не изменится.',
    en: 'They are the same money. Nothing changes in the books.',
  },
  accept: { ru: 'Принять', en: 'Accept' },
  acceptTitle: { ru: 'Принять запись без платежа', en: 'Accept the record without a line' },
  acceptHint: {
    ru: 'Запись останется в учёте. Если денег на самом деле не было, остаток не сойдётся.',
    en: 'The record stays in the books. If the money never moved, the balance will differ.',
  },
  void: { ru: 'Аннулировать', en: 'Void' },
  voidTitle: { ru: 'Аннулировать запись', en: 'Void the record' },
  voidHint: { ru: 'Запись будет сторнирована.', en: 'The record is reversed.' },
  voidPayoutHint: {
    ru: 'Заявку нужно будет выплатить заново.',
    en: 'The claim will have to be paid out again.',
  },
  reverseOnClaim: { ru: 'Сторно — в заявке', en: 'Reverse it in the claim' },
});
