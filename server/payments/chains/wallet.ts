import { openStatuses } from '#shared/claims/status';
import { USUAL_GAP_LIMIT } from '#shared/payments/watch-kinds';
import { addressesOf } from '#shared/requisites/derive';
import { isWalletKey } from '#shared/requisites/wallet-key';
import { HOUR_SECONDS, later } from '../../clock';
import type { View } from '../../office/transact';
import { addressesGiven } from './fresh-addresses';
import type { AddressRow, WatchRow } from './tables';

/** The addresses of a Bitcoin account: its only one, or those of its key up to a gap past the last in use. */
export class Wallet {
  /** Rows are changed in place, and saved with the step that changed them. */
  readonly rows: Map<string, AddressRow>;

  private constructor(
    private readonly watch: WatchRow,
    private readonly account: string,
    private readonly given: number,
    rows: AddressRow[],
  ) {
    this.rows = new Map(rows.map((row) => [row.address, row]));
  }

  static async of({ db }: View, watch: WatchRow, account: string): Promise<Wallet> {
    const rows = await db
      .selectFrom('walletAddresses')
      .selectAll()
      .where('accountId', '=', watch.accountId)
      .execute();
    return new Wallet(watch, account, await addressesGiven(db, account), rows);
  }

  /** Those that nobody has asked about yet. One that turns out to be used brings more. */
  *unknown(): Generator<AddressRow> {
    const { accountId, startBlock } = this.watch;
    const untouched = { accountId, used: false, balance: 0n, readBlock: startBlock, readAt: null };
    if (!isWalletKey(this.account)) {
      if (this.rows.size === 0) yield { ...untouched, address: this.account, isChange: false, position: 0 };
      return;
    }
    for (const isChange of [false, true]) {
      const known = [...this.rows.values()].filter((row) => row.isChange === isChange);
      const addressAt = addressesOf(this.account, isChange);
      let inUse = known.reduce(
        (count, { used, position }) => (used ? Math.max(count, position + 1) : count),
        isChange ? 0 : this.given,
      );
      for (let position = known.length; position < inUse + USUAL_GAP_LIMIT; position++) {
        const row: AddressRow = { ...untouched, address: addressAt(position), isChange, position };
        yield row;
        if (row.used) inUse = Math.max(inUse, position + 1);
      }
    }
  }

  /** Where something is likely to show: at the addresses of claims that are open or new, and at the next for change. */
  async expecting({ db, now }: View): Promise<AddressRow[]> {
    const claims = await db
      .selectFrom('claims')
      .select('depositAccount')
      .where('depositAccountId', '=', this.watch.accountId)
      .where((eb) => eb('status', 'in', openStatuses).or('createdAt', '>', later(now, -2 * HOUR_SECONDS)))
      .execute();
    const change = [...this.rows.values()]
      .filter(({ isChange }) => isChange)
      .sort((a, b) => a.position - b.position);
    const nextChange = change[change.findLastIndex(({ used }) => used) + 1];
    return [
      ...claims.flatMap(({ depositAccount }) => this.rows.get(depositAccount ?? '') ?? []),
      ...(nextChange ? [nextChange] : []),
    ];
  }
}
