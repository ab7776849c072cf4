import type { Decimal } from '#shared/money/amount';
import type { View } from '../office/transact';

declare module '../office/transact' {
  interface Hooks {
    /** The largest share of a margin, in percent, that any customer can be let off. */
    fullestRelief: (view: View) => Promise<Decimal>;
  }
}
