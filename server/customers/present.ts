import type { CustomerCard, CustomerRecord, Identifier } from '#shared/customers/schemas';
import { sum, toDecimal } from '#shared/money/amount';
import { maskAccount } from '#shared/requisites/mask';
import type { View } from '../office/transact';
import { BASE_SCALE } from '../rates/valuation';
import { identifiersOf } from './identifiers';
import { notesOf } from './notes';
import { customersAmong, lastSeen, recordsOfAll, withThoseMergedInto, type Customer } from './records';
import { sharersOf } from './sharing';
import { summarizer, TELLING_KINDS, totalsOf } from './summaries';
import type { IdentifierRow } from './tables';

const MAX_SHOWN_SHARERS = 20;

function presentIdentifier({
  id,
  kind,
  value,
  expiresOn,
  source,
  sourceId,
  addedAt,
}: IdentifierRow): Identifier {
  const claimNumber = source === 'claim' || source === 'counter' ? sourceId : null;
  return {
    id,
    kind,
    value: kind === 'account' ? maskAccount(value) : value,
    expiresOn,
    source,
    claimNumber,
    addedAt,
  };
}

/** Merged records often have the same identifier. The oldest tells where it came from. */
function presentIdentifiers(newestFirst: IdentifierRow[]): Identifier[] {
  const distinct = new Map(newestFirst.map((row) => [`${row.kind} ${row.key}`, row]));
  return Array.from(distinct.values(), presentIdentifier);
}

/** An account's chat, and those of guests who proved one of the customer's claims theirs. */
async function chatsOf({ db }: View, { records, recordIds }: Customer): Promise<CustomerCard['chats']> {
  const all = db
    .selectFrom('conversations')
    .innerJoin('messages', 'messages.id', 'lastMessageId')
    .select(['conversations.id', 'status', 'at']);
  const ofAccounts = all.where('userId', 'in', [0, ...records.flatMap(({ userId }) => userId ?? [])]);
  const ofGuests = all
    .where(
      'conversations.claimNumber',
      'in',
      db.selectFrom('claims').select('number').where('customerId', 'in', recordIds),
    )
    .where('ownsClaim', '=', true);
  const rows = await ofAccounts.union(ofGuests).orderBy('at', 'desc').execute();
  return rows.map(({ id, status, at }) => ({ id, open: status === 'open', lastAt: at }));
}

async function cardWith(view: View, customer: Customer, identifiers: IdentifierRow[]): Promise<CustomerCard> {
  return {
    ...(await summarizer(view, [customer]))(customer),
    identifiers: presentIdentifiers(identifiers),
    notes: await notesOf(view, customer),
    chats: await chatsOf(view, customer),
  };
}

export async function presentCard(view: View, customer: Customer): Promise<CustomerCard> {
  return cardWith(
    view,
    customer,
    await identifiersOf(view, customer.recordIds, ['name', 'document', 'email', 'phone']),
  );
}

async function presentSharers(
  view: View,
  customer: Customer,
  own: IdentifierRow[],
): Promise<CustomerRecord['sharers']> {
  const shared = await sharersOf(view, customer.recordIds, TELLING_KINDS);
  const records = await recordsOfAll(
    view,
    shared.map(({ customerId }) => customerId),
  );
  const others = customersAmong(records)
    .sort((a, b) => lastSeen(b).localeCompare(lastSeen(a)))
    .slice(0, MAX_SHOWN_SHARERS);
  const summaryOf = await summarizer(view, others);
  return others.map((other) => {
    const theirs = new Set(
      shared
        .filter(({ customerId }) => other.recordIds.includes(customerId))
        .map((each) => each.identifierId),
    );
    return { ...summaryOf(other), identifiers: presentIdentifiers(own.filter(({ id }) => theirs.has(id))) };
  });
}

export async function presentRecord(view: View, customer: Customer): Promise<CustomerRecord> {
  const { records, recordIds } = customer;
  const identifiers = await identifiersOf(view, recordIds);
  const summaryOf = await summarizer(view, [customer]);
  return {
    ...(await cardWith(view, customer, identifiers)),
    ...totalsOf(customer),
    broughtTurnover: toDecimal(sum(records.map((record) => record.broughtTurnover)), BASE_SCALE),
    sharers: await presentSharers(view, customer, identifiers),
    merged: records.flatMap(({ id, mergedInto }) =>
      mergedInto === null ? [] : { ...summaryOf(withThoseMergedInto(id, records)), mergedInto },
    ),
  };
}
