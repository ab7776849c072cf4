import type { Decimal } from '#shared/money/amount';
import type { MoneyAccountRow } from '../office/office';

declare module '../office/transact' {
  interface Hooks {
    /** Gives an asset its typed market price. A feed's price and the price list's middle outrank it. */
    typeMarketPrice: (tx: Tx, asset: string, price: Decimal, actorId: number | null) => Promise<void>;
    /** Moves a currency's unassigned money into the first account that it is given. */
    fillFirstAccount: (tx: Tx, account: MoneyAccountRow, actorId: number) => Promise<void>;
  }
}
