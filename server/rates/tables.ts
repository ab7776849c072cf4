import type { Generated } from 'kysely';
import type { Decimal } from '#shared/money/amount';
import type { CurrencyKind, RequisiteKind } from '#shared/rates/schemas';
import type { Time } from '../clock';

export interface RateTables {
  currencies: {
    code: string;
    name: string;
    nameEn: string;
    asset: string;
    kind: CurrencyKind;
    scale: number;
    step: bigint;
    requisite: RequisiteKind | null;
    /** What one unit is worth in the base currency, in the office's own books. */
    bookRate: Decimal;
    position: number;
  };
  /** Where customers pay. A disabled account gets no new claims, and is still never paid out to. */
  depositAccounts: {
    id: Generated<number>;
    currency: string;
    account: string;
    holder: string;
    enabled: boolean;
  };
  directions: {
    from: string;
    to: string;
    baseIn: Decimal;
    baseOut: Decimal;
    /** In percent. */
    margin: Decimal;
    fee: bigint;
    min: bigint;
    max: bigint;
    enabled: boolean;
    updatedAt: Time;
  };
}
