import type { Decimal } from '#shared/money/amount';

declare module '../office/transact' {
  interface Hooks {
    /** Gives an asset its typed market price. A feed's price and the price list's middle outrank it. */
    typeMarketPrice: (tx: Tx, asset: string, price: Decimal, actorId: number | null) => Promise<void>;
  }
}
