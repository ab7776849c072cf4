import type { Decimal } from '#shared/money/amount';
import type { Settings } from '#shared/settings/settings';
import type { View } from '../office/transact';

declare module '../office/transact' {
  interface Hooks {
    /** The largest share of a margin, in percent, that any customer can be let off. */
    fullestRelief: (view: View) => Promise<Decimal>;
    /** Moving in keeps the codes that monitoring sites know the office by. */
    changeSettings: (tx: Tx, changes: Pick<Settings, 'exportCodes'>, actorId: number) => Promise<unknown>;
  }
}
