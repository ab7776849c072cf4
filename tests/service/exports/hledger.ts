import { execFileSync } from 'node:child_process';
import Big from 'big.js';
import { parse } from 'csv-parse/sync';
import { addDays } from '#shared/reports/period';
import { isOnPath } from '../../../scripts/setup/commands.mjs';

/** `npm test` installs it on Debian and Ubuntu. */
export const hasHledger = isOnPath('hledger');
if (!hasHledger) console.warn('hledger is not installed, so the tests that need it are skipped');

/** The real hledger, reading one journal. */
export class Hledger {
  constructor(private readonly journal: string | Uint8Array) {}

  report(...args: string[]): Record<string, string>[] {
    const env = { ...process.env, LC_ALL: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8' };
    const options = { input: this.journal, env, encoding: 'utf8' } as const;
    return parse(execFileSync('hledger', ['-f', '-', ...args, '-O', 'csv'], options), { columns: true });
  }

  #holdings(day: string, ...args: string[]) {
    const end = addDays(day, 1);
    return this.report('balance', '^assets:', '^liabilities:', '-e', end, '-N', '--layout=bare', ...args);
  }

  /** What each account holds at the end of a day. */
  balances(day: string) {
    return Object.fromEntries(
      this.#holdings(day).map((row) => [row.account, new Big(row.balance!).toFixed()]),
    );
  }

  /** hledger values each account, and each asset's total is rounded as the books round it. */
  worth(day: string, base: string) {
    const values = this.#holdings(day, `--value=${day},${base}`, '-c', `1.${'0'.repeat(20)} ${base}`);
    const assets = new Map(this.#holdings(day).map((row) => [row.account, row.commodity]));
    const totals = new Map<string | undefined, Big>();
    for (const { account, commodity, balance } of values) {
      if (commodity !== base) throw new Error(`hledger has no price for ${commodity}`);
      totals.set(assets.get(account), new Big(balance!).plus(totals.get(assets.get(account)) ?? 0));
    }
    return [...totals.values()].reduce((all, one) => all.plus(one.round(2)), new Big(0)).toFixed(2);
  }
}
