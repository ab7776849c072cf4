import type { Localized } from '../i18n/language';
import type { Explanation } from './lines';

export const explanationNames: Record<Explanation, Localized> = {
  claim: { ru: 'Оплата', en: 'Payment' },
  unmatched: { ru: 'Неопознанные', en: 'Unmatched' },
  payout: { ru: 'Выплата', en: 'Payout' },
  refund: { ru: 'Возврат', en: 'Refund' },
  withdrawal: { ru: 'Вывод', en: 'Withdrawal' },
  owner: { ru: 'Деньги владельца', en: "The owner's" },
  transfer: { ru: 'Перевод', en: 'Transfer' },
  cost: { ru: 'Расход', en: 'Cost' },
  earlier: { ru: 'Уже в остатке', en: 'In the balance' },
};
