/** Money that is not cash and lies in no money account: its currency has none, or the manager has yet to share it out. */
export const UNASSIGNED = 'reserve';

/** Cash on its way from one branch to another. It is the office's, and in no pool. */
export const SHIPPED = 'shipped';

/** Accounts that hold real money. Every account has a balance in each currency. */
export type AssetAccount =
  | typeof UNASSIGNED
  | typeof SHIPPED
  | `money:${number}`
  | `vault:${number}`
  | `till:${number}:${number}`
  | `transit:${number}`;

export type Account =
  | AssetAccount
  /** Owed to customers: money that came in and has been neither exchanged nor refunded. */
  | 'customers'
  /** The office's position: each exchange puts one currency in and takes another out. */
  | 'exchange'
  | 'fees'
  /** Rent, wages, and what banks and networks charge. */
  | 'expenses'
  /** Owed to those who invited customers. */
  | 'referrers'
  /** What the referral programme has cost. */
  | 'rewards'
  /** What the owner put in or took out. */
  | 'capital'
  /** Shortages and surpluses found by counting. */
  | 'differences';

/** Stands for the branch of money that lies in a bank or a wallet. */
export const ONLINE = 0;

/** The money that one claim or deal can draw on: a currency online, or cash in one branch's vault and tills and between them. */
export interface Pool {
  currency: string;
  branchId: number;
}

/** The ledger account of a bank account, card or wallet; for null, that of unassigned money. */
export function moneyAccount(id: number | null): AssetAccount {
  return id === null ? UNASSIGNED : `money:${id}`;
}

/** The id of the money account behind a ledger account, or null for any other. */
export function moneyAccountIdOf(account: Account): number | null {
  const [kind, id] = account.split(':');
  return kind === 'money' ? Number(id) : null;
}

export function vaultAccount(branchId: number): AssetAccount {
  return `vault:${branchId}`;
}

export function tillAccount(till: { id: number; branchId: number }): AssetAccount {
  return `till:${till.branchId}:${till.id}`;
}

/** Cash that has left a till of this branch, and that no till has taken in yet. */
export function transitAccount(branchId: number): AssetAccount {
  return `transit:${branchId}`;
}

/** The branch whose pool an account is in, or null for an account in no pool. */
export function branchOf(account: Account): number | null {
  const [kind, branchId] = account.split(':');
  if (kind === UNASSIGNED || kind === 'money') return ONLINE;
  return kind === 'vault' || kind === 'till' || kind === 'transit' ? Number(branchId) : null;
}

export function isAsset(account: Account): boolean {
  return account === SHIPPED || branchOf(account) !== null;
}

export function tillOf(account: Account): number | null {
  const [kind, , tillId] = account.split(':');
  return kind === 'till' ? Number(tillId) : null;
}

export function poolOf(currency: { code: string; kind: string }, branchId: number | null): Pool {
  return { currency: currency.code, branchId: currency.kind === 'cash' ? (branchId ?? ONLINE) : ONLINE };
}
