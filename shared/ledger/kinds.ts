/** Why a ledger transaction was booked. These are stored, so none may be renamed. */
export type LedgerKind =
  | 'adjustment'
  | 'closing_gap'
  | 'collection'
  | 'deal'
  | 'expense'
  | 'opening_gap'
  | 'payout'
  | 'payout_fee'
  | 'receipt'
  | 'refund'
  | 'restock'
  | 'reversal'
  | 'reward'
  | 'top_up'
  | 'transfer'
  | 'withdrawal';
