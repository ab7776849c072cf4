import type { Generated } from 'kysely';
import type { CurrencyKind } from '#shared/rates/schemas';
import type { AccountKind } from '#shared/requisites/networks';

export interface OfficeTables {
  /** Facts that nobody edits: the signing key, the office's id. */
  installation: { name: string; value: string };
  /** Only those that differ from the defaults. `value` is JSON. */
  settings: { name: string; value: string };
  currencies: {
    code: string;
    name: string;
    nameEn: string;
    asset: string;
    kind: CurrencyKind;
    scale: number;
    step: bigint;
    requisite: AccountKind | null;
    position: number;
    /** JSON; null for the built-in list. */
    notes: string | null;
    archived: Generated<boolean>;
  };
  /** Money accounts: the office's bank accounts, cards and wallets. The table keeps the name of the first release. */
  depositAccounts: {
    id: Generated<number>;
    currency: string;
    account: string;
    holder: string;
    /** What an exchange wants with every transfer to this address; usually empty. */
    memo: Generated<string>;
    /** Whether new claims are given it to pay to. */
    enabled: boolean;
    /** Whether payouts are sent from it. */
    pays: Generated<boolean>;
    /** A sum that another claim awaits on it is lowered until it is unique. */
    uniqueSums: Generated<boolean>;
    /** Its money cannot be moved for now, so it is chosen for nothing. */
    frozen: Generated<boolean>;
    /** Limits on the payments that it takes; null for none. */
    dailySum: bigint | null;
    dailyCount: number | null;
    monthlySum: bigint | null;
    monthlyCount: number | null;
  };
  branches: {
    id: Generated<number>;
    name: string;
    address: string;
    timeZone: string;
    /** The opening hours as customers read them; may be empty. */
    hours: Generated<string>;
    archived: Generated<boolean>;
  };
  tills: { id: Generated<number>; branchId: number; name: string; archived: Generated<boolean> };
}

declare module '../db/tables' {
  interface Tables extends OfficeTables {}
}
