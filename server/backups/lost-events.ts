import type { AuditAction } from '#shared/audit/actions';
import type { LostEvent } from '#shared/backups/restore-calls';
import { idIn, type LedgerSubject } from '#shared/ledger/subjects';
import { amountText, currencyOf } from '../catalogue/currencies';
import { claimNumbered } from '../claims/find';
import type { Db } from '../db/database';
import { readOffice, type Office } from '../office/office';

const ROWS_AT_A_TIME = 400;

/** These change nothing that a manager would have to put right. */
const PASSING: AuditAction[] = [
  'approval.given',
  'approval.refused',
  'backup.key_confirmed',
  'backup.key_made',
  'backup.made',
  'claim.expired',
  'claim.released',
  'claim.taken',
  'customer.exported',
  'document.opened',
  'receipt.released',
  'receipt.taken',
  'shift.counted',
  'till.counted',
  'withdrawal.released',
  'withdrawal.taken',
];

const ACCESS = /^(staff|account|block|key)\./;
const PAID_OUT =
  /^(claim\.(paid_out|refunded)|receipt\.refunded|withdrawal\.paid|transit\.(accepted|recalled))$/;

function rankOf(action: string): number {
  if (ACCESS.test(action)) return 0;
  return PAID_OUT.test(action) ? 1 : 2;
}

async function entryAt(db: Db, id: number): Promise<string | undefined> {
  const entry = await db
    .selectFrom('audit')
    .select(['id', 'at', 'action', 'subject'])
    .where('id', '<=', id)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return JSON.stringify(entry);
}

/** The id up to which two audit logs agree. After an earlier restore, each may have gone its own way from there. */
async function lastShared(one: Db, other: Db): Promise<number> {
  let [shared, parted] = [0, 2 ** 31];
  while (parted - shared > 1) {
    const middle = Math.floor((shared + parted) / 2);
    if ((await entryAt(one, middle)) === (await entryAt(other, middle))) shared = middle;
    else parted = middle;
  }
  return shared;
}

/** What an entry leaves to its subject's own row, which is lost with it. */
async function describe(db: Db, office: Office, action: string, subject: string): Promise<(string | null)[]> {
  if (subject.startsWith('user:')) {
    const id = Number(subject.slice('user:'.length));
    return (await db.selectFrom('users').select('email').where('id', '=', id).execute()).map(
      ({ email }) => email,
    );
  }
  const number = idIn(subject as LedgerSubject, 'claim');
  if (number === null) return [];
  const claim = await claimNumbered(db, number);
  const give = amountText(claim.give, currencyOf(office, claim.from));
  const get = amountText(claim.get, currencyOf(office, claim.to));
  // What the manager needs to record the payout again: a transfer's reference, or the spent code of cash.
  const proof = claim.settlementReference ?? (action === 'claim.paid_out' ? claim.pickupCode : null);
  return [`${give} → ${get}`, claim.email, PAID_OUT.test(action) ? proof : null];
}

function sumsIn(details: unknown): (string | undefined)[] {
  const { give, get, amount, currency, staff, note } = details as Record<string, unknown>;
  const words = (separator: string, ...parts: unknown[]): string =>
    parts.filter((part) => typeof part === 'string').join(separator);
  return [words(' → ', give, get), words(' ', amount, currency), words(' ', staff, note)];
}

/** Writes into the restored books what the replaced ones had beyond them. */
export async function keepLostEvents(restored: Db, replaced: Db): Promise<void> {
  const office = await readOffice(replaced);
  for (let after = await lastShared(restored, replaced); ;) {
    const entries = await replaced
      .selectFrom('audit')
      .leftJoin('users', 'users.id', 'audit.actorId')
      .select(['audit.id', 'at', 'action', 'subject', 'details', 'users.email as actor'])
      .where('audit.id', '>', after)
      .where('action', 'not in', PASSING)
      .orderBy('audit.id')
      .limit(ROWS_AT_A_TIME)
      .execute();
    if (entries.length === 0) return;
    const events: (Omit<LostEvent, 'id'> & { rank: number })[] = [];
    for (const { id, details, ...entry } of entries) {
      const parts = [...(await describe(replaced, office, entry.action, entry.subject)), ...sumsIn(details)];
      events.push({ ...entry, rank: rankOf(entry.action), particulars: parts.filter(Boolean).join(' · ') });
      after = id;
    }
    await restored.insertInto('lostEvents').values(events).execute();
  }
}

// oxlint-disable-next-line typescript/explicit-function-return-type, typescript/explicit-module-boundary-types -- the query builder's type is inferred
export function lostEvents(db: Db) {
  return db
    .selectFrom('lostEvents')
    .select(['id', 'at', 'action', 'subject', 'actor', 'particulars'])
    .orderBy('rank')
    .orderBy('id', 'desc');
}
