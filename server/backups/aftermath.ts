import { sql } from 'kysely';
import type { LastRestore, UncheckedKind } from '#shared/backups/restore-calls';
import { lapsedStatuses, openStatuses } from '#shared/claims/status';
import { underWayStates } from '#shared/desk/transit-calls';
import { DAY_SECONDS, secondsBetween, type Time } from '../clock';
import type { Db } from '../db/database';
import { countOf } from '../db/paging';
import { ALL_REWARDS } from '../ledger/unchecked';
import { readFact, writeFact } from '../office/facts';
import { highestNumber, numberedTables, skipUpTo } from '../office/numbers';
import { keepAddressesGiven, skipAddresses } from '../payments/chains/fresh-addresses';
import { keepAccess, revokeDoubtfulKeys } from './access';
import { keepErasures } from './erasures';
import { keepLostEvents } from './lost-events';

// A restore takes the books back, but not the world: tokens, papers and payouts made since the backup still exist.

const LAST_RESTORE = 'lastRestore';
const SPARE_NUMBERS = 10_000;
const ROUND_NUMBER = 1000;
/** Keeps a clock that is wildly wrong from using up the numbers. */
const MAX_UNSEEN_SECONDS = 3 * 365 * DAY_SECONDS;

export async function readLastRestore(db: Db): Promise<LastRestore | null> {
  return JSON.parse((await readFact(db, LAST_RESTORE)) ?? 'null') as LastRestore | null;
}

async function lastEventAt(db: Db): Promise<Time | undefined> {
  return (await db.selectFrom('audit').select('at').orderBy('id', 'desc').limit(1).executeTakeFirst())?.at;
}

/** Skips the numbers that any of the `known` books have used, and one more for each second that none of them saw. */
async function skipNumbers(db: Db, known: Db[], now: Time): Promise<void> {
  const gaps = await Promise.all(
    known.map(async (books) => secondsBetween((await lastEventAt(books)) ?? now, now)),
  );
  const unseen = Math.min(Math.max(0, Math.min(...gaps)), MAX_UNSEEN_SECONDS);
  for (const table of numberedTables) {
    const highest = Math.max(...(await Promise.all(known.map((books) => highestNumber(books, table)))));
    await skipUpTo(db, table, Math.ceil((highest + unseen + SPARE_NUMBERS) / ROUND_NUMBER) * ROUND_NUMBER);
  }
}

/** An unpaid claim is frozen too: it may have been both paid and paid out since. So is a lapsed one known to have gone on. */
async function freezeClaims(db: Db, now: Time): Promise<void> {
  const atRisk = db
    .selectFrom('claims')
    .where('frozen', '=', false)
    .where((eb) =>
      eb.or([
        eb('status', 'in', openStatuses),
        eb('status', 'in', lapsedStatuses).and(
          sql<string>`'claim:' || number`,
          'in',
          db.selectFrom('lostEvents').select('subject'),
        ),
      ]),
    );
  for (const { number, status, dueAt } of await atRisk.select(['number', 'status', 'dueAt']).execute()) {
    await db
      .updateTable('claims')
      .set({ frozen: true, takenBy: null, dueAt: status === 'needs_decision' ? null : dueAt })
      .where('number', '=', number)
      .execute();
    await db
      .insertInto('claimEvents')
      .values({ claimNumber: number, event: 'frozen', status, at: now })
      .execute();
    await markUnchecked(db, 'claim', [{ id: number }]);
  }
}

async function markUnchecked(db: Db, kind: UncheckedKind, rows: { id: number }[]): Promise<void> {
  for (const { id: number } of rows) {
    await db
      .insertInto('uncheckedMoney')
      .values({ kind, number })
      .onConflict((row) => row.doNothing())
      .execute();
  }
}

async function freezeOtherMoney(db: Db): Promise<void> {
  const untaken = { takenBy: null };
  const unmatched = db.updateTable('receipts').set(untaken).where('state', '=', 'unmatched').returning('id');
  await markUnchecked(db, 'receipt', await unmatched.execute());
  const waiting = db.updateTable('withdrawals').set(untaken).where('status', '=', 'wdwait').returning('id');
  await markUnchecked(db, 'withdrawal', await waiting.execute());
  const underWay = db.selectFrom('transits').select('id').where('state', 'in', underWayStates);
  await markUnchecked(db, 'transit', await underWay.execute());
  // A balance may have been withdrawn since, by a request that the backup never saw.
  if ((await countOf(db.selectFrom('members').whereRef('earned', '>', 'withdrawn'))) > 0)
    await markUnchecked(db, 'rewards', [{ id: ALL_REWARDS }]);
}

/** Makes a backup safe to work on. `replaced` is the office that it writes over, if that can be read. */
export async function reckonWithTheWorld(db: Db, replaced: Db | undefined, now: Time): Promise<void> {
  const restore: LastRestore = {
    at: now,
    booksUntil: (await lastEventAt(db)) ?? now,
    compared: Boolean(replaced),
  };
  for (const table of ['logins', 'codes', 'approvals', 'approvalRequests', 'lostEvents'] as const)
    await db.deleteFrom(table).execute();
  if (replaced) await keepLostEvents(db, replaced);
  await skipNumbers(db, replaced ? [db, replaced] : [db], now);
  await (replaced ? keepAddressesGiven(db, replaced) : skipAddresses(db, restore.booksUntil, now));
  // After the numbers, which go by the time of the backup's last audit entry.
  if (replaced) await keepAccess(db, replaced, now);
  if (replaced) await keepErasures(db, replaced);
  await revokeDoubtfulKeys(db, replaced, now);
  await freezeClaims(db, now);
  await freezeOtherMoney(db);
  await writeFact(db, LAST_RESTORE, JSON.stringify(restore));
  const details = {
    lastEventAt: restore.booksUntil,
    frozen: await countOf(db.selectFrom('uncheckedMoney')),
    lost: replaced && (await countOf(db.selectFrom('lostEvents'))),
  };
  await db
    .insertInto('audit')
    .values({ at: now, action: 'backup.restored', subject: 'backups', details: JSON.stringify(details) })
    .execute();
}
