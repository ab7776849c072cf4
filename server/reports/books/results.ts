import type { LedgerKind } from '#shared/ledger/kinds';
import { sum, type Decimal } from '#shared/money/amount';
import type { Channel, CostKind } from '#shared/reports/names';
import { currencyOf } from '../../catalogue/currencies';
import type { Account, AssetAccount } from '../../ledger/accounts';
import type { Leg } from '../../ledger/post';
import type { Office } from '../../office/office';
import { exactOf, exactValue, rounded, unitsOf } from './exact';
import type { SubjectRecord } from './records';

export interface MarginLine {
  figure: 'margin';
  channel: Channel;
  branchId: number | null;
  cashierId: number | null;
  from: string;
  to: string;
}

/** The finest line of the profit report. */
export type Line = MarginLine | { figure: 'costs'; kind: CostKind } | { figure: 'capital' };

/** So much of one currency that became the office's own or, if negative, ceased to be. */
export interface Part {
  currency: string;
  asset: string;
  amount: bigint;
  units: bigint;
  price: Decimal;
  exact: bigint;
}

/** What a transaction did to one line. `value` is its gain in worth, so a cost is negative. */
export interface Result {
  line: Line;
  parts: Part[];
  value: bigint;
  /** Of an exchange: what the customer gave. */
  turnover: bigint;
}

/** A transaction, or for a reversal the one that it undoes, with the reversal's own legs. */
export interface Cause {
  kind: LedgerKind;
  actorId: number | null;
  reversed: boolean;
  legs: Leg[];
  record: SubjectRecord | undefined;
  /** It is older than the price history. */
  stored: boolean;
}

const DEBTS = ['customers', 'referrers'] as const;

/** An account that tells why worth changed, rather than where money is. */
export type OwnAccount = Exclude<Account, AssetAccount | (typeof DEBTS)[number]>;
type Heading = 'margin' | 'capital' | CostKind;

/** A transfer between two rails passes through `exchange` too, and only its fee is left. */
const headings: Record<OwnAccount, (cause: Cause) => Heading> = {
  exchange: ({ kind }) => (kind === 'restock' ? 'restocks' : kind === 'transfer' ? 'bank' : 'margin'),
  fees: () => 'margin',
  expenses: ({ kind, record }) => record?.category ?? (kind === 'expense' ? 'other' : 'bank'),
  rewards: () => 'rewards',
  differences: () => 'differences',
  capital: () => 'capital',
};

export const isOwn = (account: Account): account is OwnAccount => account in headings;
export const isDebt = (account: Account): boolean => DEBTS.some((debt) => debt === account);

/** By heading and currency. The office gains what an own account is credited with. */
function gainsOf(cause: Cause): Map<Heading, Map<string, bigint>> {
  const gains = new Map<Heading, Map<string, bigint>>();
  for (const { account, currency, amount } of cause.legs) {
    if (!isOwn(account)) continue;
    const heading = headings[account](cause);
    const amounts = gains.get(heading) ?? new Map<string, bigint>();
    gains.set(heading, amounts.set(currency, (amounts.get(currency) ?? 0n) - amount));
  }
  return gains;
}

const valueOf = (parts: Part[]): bigint => sum(parts.map(({ exact }) => rounded(exact)));

function resultOf(heading: Heading, parts: Part[], { kind, actorId, reversed, record }: Cause): Result {
  const result = { parts, value: valueOf(parts), turnover: 0n };
  if (heading === 'capital') return { ...result, line: { figure: 'capital' } };
  if (heading !== 'margin') return { ...result, line: { figure: 'costs', kind: heading } };
  const given = parts.filter(({ amount }) => amount > 0n !== reversed);
  const line: MarginLine = {
    figure: 'margin',
    channel: kind === 'payout' ? 'online' : 'desk',
    branchId: record?.branchId ?? null,
    cashierId: record?.cashierId ?? actorId,
    from: given[0]?.currency ?? '',
    to: parts.find((part) => !given.includes(part))?.currency ?? '',
  };
  return { ...result, line, turnover: valueOf(given) };
}

/** The stored value differs because a price was another then, so the part that is not in the base currency bears it. */
function atStoredValue(office: Office, result: Result, { record, reversed }: Cause): Result {
  const foreign = result.parts.find(({ asset }) => asset !== office.settings.baseCurrency);
  if (!record || !foreign) return result;
  const sign = reversed ? -1n : 1n;
  const value = sign * record.storedGain;
  const exact = exactOf(rounded(foreign.exact) + value - result.value);
  const parts = result.parts.map((part) => (part === foreign ? { ...part, exact } : part));
  return { ...result, parts, value, turnover: sign * (record.storedTurnover ?? 0n) };
}

/** Every change in worth that a transaction made. Money that only moved, or came in as a debt, makes none. */
export async function resultsOf(
  office: Office,
  cause: Cause,
  priceOf: (asset: string) => Promise<Decimal>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [heading, amounts] of gainsOf(cause)) {
    const parts: Part[] = [];
    for (const [currency, amount] of amounts) {
      if (amount === 0n) continue;
      const { asset, scale } = currencyOf(office, currency);
      const [units, price] = [unitsOf(amount, { scale }), await priceOf(asset)];
      parts.push({ currency, asset, amount, units, price, exact: exactValue(units, price) });
    }
    const result = resultOf(heading, parts, cause);
    results.push(cause.stored ? atStoredValue(office, result, cause) : result);
  }
  return results;
}

/** A transfer with no fee is no cost, but an exchange with no margin is still an exchange. */
export function isListed({ line, value }: Result): boolean {
  return line.figure === 'margin' || value !== 0n;
}
