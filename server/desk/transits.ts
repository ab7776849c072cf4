import { may } from '#shared/accounts/permissions';
import { underWayStates, type Arrival, type TransitState } from '#shared/desk/transit-calls';
import { emailOf } from '../accounts/accounts';
import { audit } from '../audit/audit';
import type { User } from '../http/caller';
import { SHIPPED, transitAccount, vaultAccount, type AssetAccount } from '../ledger/accounts';
import { refuseIfUnchecked } from '../ledger/unchecked';
import { staffOf } from '../live/notices';
import { nextNumber } from '../office/numbers';
import type { Tx, View } from '../office/transact';
import { conflict, forbidden, notFound } from '../refusal';
import { bookOrder, partyAt, type Party } from './cash-orders';
import { findOpenShift, shiftOf, type TillShift } from './shifts';
import { bookShortage } from './shortage';
import { cashText, type CashLine } from './sums';
import type { TransitRow } from './tables';

// A transit belongs to its two places, not to their shifts: whoever works there next finds it waiting.

export function transitSubject({ id }: { id: number }): `transit:${number}` {
  return `transit:${id}`;
}

export interface Place extends Party {
  branchId: number;
  /** Null for the branch's vault. */
  tillId: number | null;
}

export interface Sending {
  from: Place;
  to: Omit<Place, 'account'>;
  cash: CashLine[];
  actorId: number;
  carrier?: string;
  note?: string;
}

export function placeOf(shift: TillShift): Place {
  return { ...partyAt(shift), branchId: shift.branchId, tillId: shift.tillId };
}

export function accountUnderWay(transit: Pick<TransitRow, 'fromBranchId' | 'toBranchId'>): AssetAccount {
  return transit.fromBranchId === transit.toBranchId ? transitAccount(transit.fromBranchId) : SHIPPED;
}

export function cashOf({ db }: View, transitId: number): Promise<CashLine[]> {
  return db
    .selectFrom('transitLines')
    .select(['currency', 'amount'])
    .where('transitId', '=', transitId)
    .orderBy('currency')
    .execute();
}

async function recordStep(tx: Tx, transit: TransitRow, missing: CashLine[] = []): Promise<void> {
  await audit(tx, {
    actorId: transit.changedBy,
    action: `transit.${transit.state}`,
    subject: transitSubject(transit),
    details: {
      amount: cashText(tx.office, await cashOf(tx, transit.id)),
      missing: cashText(tx.office, missing) || undefined,
      reason: transit.reason ?? undefined,
    },
  });
  tx.notify({ topic: 'till', to: [transit.fromBranchId, transit.toBranchId].flatMap(staffOf) });
}

export async function sendCash(
  tx: Tx,
  { from, to, cash, actorId, carrier, note }: Sending,
): Promise<TransitRow> {
  const transit = await tx.db
    .insertInto('transits')
    .values({
      id: await nextNumber(tx, 'transits'),
      fromBranchId: from.branchId,
      fromTillId: from.tillId,
      toBranchId: to.branchId,
      toTillId: to.tillId,
      state: 'sent',
      note: note || null,
      carrier,
      sentAt: tx.now,
      sentBy: actorId,
      changedAt: tx.now,
      changedBy: actorId,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx.db
    .insertInto('transitLines')
    .values(cash.map((line) => ({ ...line, transitId: transit.id })))
    .execute();
  const subject = transitSubject(transit);
  const receiver = { name: to.name, account: accountUnderWay(transit) };
  await bookOrder(tx, { kind: 'transfer', subject, actorId, giver: from, receiver, cash, note });
  await recordStep(tx, transit);
  return transit;
}

const alreadyOver = {
  declined: { ru: 'От этих денег уже отказались', en: 'This cash has already been declined' },
  accepted: { ru: 'Эти деньги уже приняты', en: 'This cash has already been accepted' },
  recalled: { ru: 'Эти деньги уже отозваны', en: 'This cash has already been called back' },
};

async function findTransit(tx: Tx, id: number, states: readonly TransitState[]): Promise<TransitRow> {
  const transit = await tx.db.selectFrom('transits').selectAll().where('id', '=', id).executeTakeFirst();
  if (!transit) throw notFound({ ru: 'Такой передачи нет', en: 'There is no such transfer' });
  if (transit.state !== 'sent' && !states.includes(transit.state))
    throw conflict('wrong_status', alreadyOver[transit.state]);
  await refuseIfUnchecked(tx, 'transit', id);
  return transit;
}

/** Where the cash goes if this person takes it in. */
async function receiverOf(tx: Tx, { toTillId, toBranchId }: TransitRow, user: User): Promise<Party> {
  if (toTillId === null) {
    if (may(user, 'supervise') || (await shiftOf(tx, user.id)).branchId === toBranchId)
      return { account: vaultAccount(toBranchId), name: user.email };
    throw conflict('wrong_branch', {
      ru: 'Эти деньги отправлены в другое отделение',
      en: 'This cash was sent to another branch',
    });
  }
  const shift = await shiftOf(tx, user.id);
  if (shift.tillId === toTillId) return partyAt(shift);
  throw conflict('wrong_till', {
    ru: 'Эти деньги отправлены в другую кассу',
    en: 'This cash was sent to another till',
  });
}

async function moveOn(
  tx: Tx,
  transit: TransitRow,
  user: User,
  changes: Pick<TransitRow, 'state'> & { reason?: string },
  missing?: CashLine[],
): Promise<void> {
  const columns = { ...changes, changedAt: tx.now, changedBy: user.id };
  await tx.db.updateTable('transits').set(columns).where('id', '=', transit.id).execute();
  await recordStep(tx, { ...transit, ...columns }, missing);
}

async function deliver(
  tx: Tx,
  transit: TransitRow,
  user: User,
  from: string,
  receiver: Party,
): Promise<void> {
  await bookOrder(tx, {
    kind: 'transfer',
    subject: transitSubject(transit),
    actorId: user.id,
    giver: { account: accountUnderWay(transit), name: from },
    receiver,
    cash: await cashOf(tx, transit.id),
    note: transit.note,
  });
}

/** With an `arrival`, the cash has been counted, and what is missing is booked. */
export async function acceptTransit(tx: Tx, id: number, user: User, arrival?: Arrival): Promise<void> {
  const transit = await findTransit(tx, id, ['sent']);
  const receiver = await receiverOf(tx, transit, user);
  await deliver(tx, transit, user, transit.carrier ?? (await emailOf(tx.db, transit.sentBy)), receiver);
  const missing = arrival && (await bookShortage(tx, transit, await cashOf(tx, id), arrival, user.id));
  await moveOn(tx, transit, user, { state: 'accepted', reason: arrival?.reason || undefined }, missing);
}

/** Books nothing: the notes are not back in the sender's till until someone puts them there. */
export async function declineTransit(tx: Tx, id: number, reason: string, user: User): Promise<void> {
  const transit = await findTransit(tx, id, ['sent']);
  await receiverOf(tx, transit, user);
  await moveOn(tx, transit, user, { state: 'declined', reason });
}

export async function recallTransit(tx: Tx, id: number, user: User): Promise<void> {
  const transit = await findTransit(tx, id, underWayStates);
  const home =
    transit.fromTillId === null ? undefined : await findOpenShift(tx, 'tillId', transit.fromTillId);
  if (home?.cashierId !== user.id && !may(user, 'supervise')) {
    throw forbidden({
      ru: 'Деньги отзывает отправившая касса или управляющий',
      en: 'Only the sending till or a manager can call cash back',
    });
  }
  const vault = { account: vaultAccount(transit.fromBranchId), name: user.email };
  await deliver(tx, transit, user, await emailOf(tx.db, transit.changedBy), home ? partyAt(home) : vault);
  await moveOn(tx, transit, user, { state: 'recalled' });
}
