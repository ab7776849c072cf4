import type { Leg } from '../ledger/post';
import { isDebt, isOwn, type OwnAccount } from '../reports/books/results';
import type { ValuedTransaction } from '../reports/books/transactions';

const ownNames: Record<Exclude<OwnAccount, 'expenses'>, string> = {
  capital: 'equity:capital',
  exchange: 'equity:conversion',
  fees: 'revenues:fees',
  rewards: 'expenses:rewards',
  differences: 'expenses:differences',
};

/** An account's name in the journal, such as `assets:till:1:2:CASHUSD`. Nothing in it is typed freely or can be renamed. */
export function chartName(
  { account, currency }: Pick<Leg, 'account' | 'currency'>,
  transaction?: ValuedTransaction,
): string {
  if (!isOwn(account)) return `${isDebt(account) ? 'liabilities' : 'assets'}:${account}:${currency}`;
  if (account !== 'expenses') return ownNames[account];
  const cost = transaction?.results.map(({ line }) => line).find((line) => line.figure === 'costs');
  return `expenses:${cost?.kind ?? 'other'}`;
}
