import type { Shown } from '#shared/api/fields';
import type { LevelLine, Sums } from '#shared/desk/order-calls';
import { toDecimal } from '#shared/money/amount';
import { audit } from '../audit/audit';
import { findTill, isAtWork, notifyOfTill } from '../catalogue/tills';
import { tillAccount, vaultAccount, type Pool } from '../ledger/accounts';
import { balanceOf } from '../ledger/pools';
import { requireShown } from '../office/shown';
import type { Tx, View } from '../office/transact';
import { cashIn, cashText, type CashLine } from './sums';
import { cashCurrencies } from './tills';

function levelsOf({ db }: View, tillId: number): Promise<CashLine[]> {
  return db.selectFrom('usualLevels').select(['currency', 'amount']).where('tillId', '=', tillId).execute();
}

export async function readUsualLevel(view: View, tillId: number): Promise<LevelLine[]> {
  const till = await findTill(view, tillId);
  const levels = await levelsOf(view, tillId);
  const lines: LevelLine[] = [];
  for (const { code, scale, step } of cashCurrencies(view.office)) {
    const level = levels.find(({ currency }) => currency === code)?.amount;
    if (level === undefined) continue;
    const inSteps = (amount: bigint): bigint => amount - (amount % step);
    const need = inSteps(level - (await balanceOf(view, tillAccount(till), code)));
    const inVault = await balanceOf(view, vaultAccount(till.branchId), code);
    const most = inVault > 0n ? inSteps(inVault) : 0n;
    const move = need < most ? need : most;
    lines.push({
      currency: code,
      level: toDecimal(level, scale),
      move: toDecimal(move, scale),
      lacking: toDecimal(need - move, scale),
    });
  }
  return lines;
}

export async function setUsualLevel(
  tx: Tx,
  tillId: number,
  { levels, shown }: { levels: Sums; shown?: Shown },
  actorId: number,
): Promise<void> {
  await findTill(tx, tillId);
  const [before, after] = [await levelsOf(tx, tillId), cashIn(tx.office, 'levels', levels)];
  const current = Object.fromEntries(
    cashCurrencies(tx.office).map(({ code, scale }) => {
      const level = before.find(({ currency }) => currency === code);
      return [code, level ? toDecimal(level.amount, scale) : null];
    }),
  );
  requireShown(shown, current, Object.keys(current));
  await tx.db.deleteFrom('usualLevels').where('tillId', '=', tillId).execute();
  for (const level of after)
    await tx.db
      .insertInto('usualLevels')
      .values({ ...level, tillId })
      .execute();
  await audit(tx, {
    actorId,
    action: 'till.level_set',
    subject: `till:${tillId}`,
    details: { amount: cashText(tx.office, after) },
    before: { amount: cashText(tx.office, before) },
  });
  notifyOfTill(tx, tillId);
  tx.notify({ topic: 'reserves', to: ['staff'] });
}

/** Says whether a branch's tills are meant to hold a currency, or undefined if none has a usual level in it. */
export async function readStocking({
  db,
  office,
}: Pick<View, 'db' | 'office'>): Promise<(pool: Pool) => boolean | undefined> {
  const tills = new Map(office.tills.filter((till) => isAtWork(office, till)).map((till) => [till.id, till]));
  const meant = new Map<string, boolean>();
  for (const { tillId, currency, amount } of await db.selectFrom('usualLevels').selectAll().execute()) {
    const pool = `${currency}:${tills.get(tillId)?.branchId}`;
    meant.set(pool, meant.get(pool) || amount > 0n);
  }
  return ({ currency, branchId }) => meant.get(`${currency}:${branchId}`);
}
