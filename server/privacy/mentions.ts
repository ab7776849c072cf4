import { sql } from 'kysely';
import { ERASED } from '#shared/privacy/erased';
import { personOf } from '../blocks/screen';
import { mailboxOf } from '../mail/mailbox';
import type { Tx } from '../office/transact';
import { valuesOf, type Holdings } from './holdings';

// Where a customer is named in passing: in logs, notices and counters.

const PERSONAL_DETAILS = ['email', 'note', 'reason', 'seen', 'account', 'holder', 'name'];

/** An entry keeps who did what, when, and for how much. */
async function clearAudit(
  { db }: Tx,
  entries: { id: number; details: Record<string, unknown> }[],
  fields: string[],
): Promise<void> {
  for (const { id, details } of entries.filter((entry) => fields.some((field) => field in entry.details))) {
    const rest = JSON.stringify(details, (field, value: unknown) =>
      fields.includes(field) ? undefined : value,
    );
    await db.updateTable('audit').set({ details: rest }).where('id', '=', id).execute();
  }
}

/** A decision on a near match goes on holding, by its digest. Only the name that staff saw goes. */
async function clearDecisions(tx: Tx, held: Holdings, values: Set<string>): Promise<void> {
  const { db } = tx;
  const marks = [{}, ...[...values].flatMap((value) => [{ document: value }, { knownBy: value }])];
  const decisions = await db
    .selectFrom('matchDecisions')
    .select(['id', 'about', 'seen'])
    .select((eb) => eb('about', 'in', held.subjects).as('ofPayment'))
    .execute();
  for (const { id, about, seen: name, ofPayment } of decisions) {
    const isTheirs = (mark: object): boolean => personOf(tx, { role: 'payer', name, ...mark }) === about;
    if (!ofPayment && !(values.has(name) && marks.some(isTheirs))) continue;
    await db.updateTable('matchDecisions').set({ seen: ERASED }).where('id', '=', id).execute();
    const entries = await db
      .selectFrom('audit')
      .select(['id', 'details'])
      .where('action', 'in', [
        'block.other_person',
        'block.same_person',
        'block.released',
        'block.decision_forgotten',
      ])
      .execute();
    await clearAudit(
      tx,
      entries.filter(({ details }) => details['seen'] === name),
      ['seen', 'note'],
    );
  }
}

const ADDRESS = /[\w'+.-]+@[\p{L}\d.-]*\p{L}/gu;

async function clearAddress({ db }: Tx, email: string): Promise<void> {
  const blank = (text: string): string =>
    text.replaceAll(ADDRESS, (found) => (found === email ? ERASED : found));
  for (const [table, column] of [
    ['bulletins', 'wording'],
    ['lostEvents', 'particulars'],
  ] as const) {
    const text = sql.ref<string>(column);
    const rows = await db
      .selectFrom(table)
      .select(['id', text.as('text')])
      .where(text, 'like', `%${email}%`)
      .execute();
    for (const row of rows)
      await db
        .updateTable(table)
        .set({ [column]: blank(row.text) })
        .where('id', '=', row.id)
        .execute();
  }
  await db.updateTable('lostEvents').set({ actor: null }).where('actor', '=', email).execute();
  await db.deleteFrom('letters').where('recipient', '=', email).where('claimNumber', 'is', null).execute();
  for (const spelling of [email, mailboxOf(email)])
    await db.deleteFrom('limits').where('key', 'like', `%:${spelling}`).execute();
}

export async function clearMentions(tx: Tx, held: Holdings, values: Set<string>): Promise<void> {
  const { db } = tx;
  const entries = db.selectFrom('audit').select(['id', 'details']).where('subject', 'in', held.subjects);
  await clearAudit(tx, await entries.execute(), PERSONAL_DETAILS);
  await clearDecisions(tx, held, values);
  // A cashier's request names no customer, but its note may. One that has run out is of no more use.
  await db.deleteFrom('approvalRequests').where('expiresAt', '<', tx.now).execute();
  const own = await db.selectFrom('users').select('email').where('id', 'in', held.userIds).execute();
  for (const email of new Set([...own.map((user) => user.email), ...valuesOf(held, 'email')])) {
    // A guest may have typed the address of an account that stays.
    const others = db
      .selectFrom('users')
      .select('id')
      .where('email', '=', email)
      .where('id', 'not in', held.userIds);
    if (!(await others.executeTakeFirst())) await clearAddress(tx, email);
  }
}
