import type { Localized } from '../i18n/language';
import type { LedgerKind } from './kinds';

export const ledgerKindNames: Record<LedgerKind, Localized> = {
  adjustment: { ru: 'Деньги владельца', en: "Owner's money" },
  receipt: { ru: 'Поступление', en: 'Payment in' },
  payout: { ru: 'Выплата', en: 'Payout' },
  refund: { ru: 'Возврат', en: 'Refund' },
  reversal: { ru: 'Сторно', en: 'Reversal' },
  deal: { ru: 'Сделка в кассе', en: 'Deal at the desk' },
  top_up: { ru: 'Подкрепление кассы', en: 'Till top-up' },
  collection: { ru: 'Инкассация', en: 'Collection' },
  opening_gap: { ru: 'Расхождение при открытии смены', en: 'Difference at the opening' },
  transit_gap: { ru: 'Недостача при перевозке', en: 'Shortage in a shipment' },
  vault_gap: { ru: 'Расхождение при пересчёте хранилища', en: 'Difference in a count of the vault' },
  closing_gap: { ru: 'Расхождение при закрытии смены', en: 'Difference at the close' },
  reward: { ru: 'Вознаграждение за приглашение', en: 'Referral reward' },
  withdrawal: { ru: 'Вывод вознаграждения', en: 'Referral withdrawal' },
  share_out: { ru: 'Разнесение по счетам', en: 'Shared out to accounts' },
  restock: { ru: 'Закупка', en: 'Restock' },
  transfer: { ru: 'Перевод', en: 'Transfer' },
  expense: { ru: 'Расход', en: 'Expense' },
  payout_fee: { ru: 'Комиссия за выплату', en: 'Payout fee' },
};
