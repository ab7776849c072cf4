import type { CustomerCard, CustomerRecord, Identifier } from '#shared/customers/schemas';
import { BASE_SCALE, sum, toDecimal } from '#shared/money/amount';
import { maskAccount } from '#shared/requisites/mask';
import type { View } from '../office/transact';
import { identifiersOf, isDoubtful } from './identifiers';
import { lookalikesOf } from './lookalikes';
import { notesOf } from './notes';
import { lastSeen, withThoseMergedInto, type Customer } from './records';
import { summarizer, totalsOf } from './summaries';
import type { IdentifierRow } from './tables';

const MAX_SHOWN_SHARERS = 20;

function presentIdentifier(customer: Customer, row: IdentifierRow): Identifier {
  const { id, kind, value, holder, expiresOn, source, sourceId, addedAt } = row;
  return {
    id,
    kind,
    value: kind === 'account' ? maskAccount(value) : value,
    holder,
    expiresOn,
    source,
    claimNumber: ['claim', 'counter', 'bearer'].includes(source) ? sourceId : null,
    doubtful: isDoubtful(customer, row),
    addedAt,
  };
}

/** Merged records often have the same identifier. The oldest that is not doubtful tells where it came from. */
function presentIdentifiers(customer: Customer, newestFirst: IdentifierRow[]): Identifier[] {
  const distinct = new Map<string, Identifier>();
  for (const row of newestFirst) {
    const [mark, identifier] = [`${row.kind} ${row.key}`, presentIdentifier(customer, row)];
    if (!identifier.doubtful || distinct.get(mark)?.doubtful !== false) distinct.set(mark, identifier);
  }
  return [...distinct.values()].sort((a, b) => Number(a.doubtful) - Number(b.doubtful));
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
    identifiers: presentIdentifiers(customer, identifiers),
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
  const others = (await lookalikesOf(view, customer))
    .sort((a, b) => Number(a.apart) - Number(b.apart) || lastSeen(b).localeCompare(lastSeen(a)))
    .slice(0, MAX_SHOWN_SHARERS);
  const summaryOf = await summarizer(view, others);
  return others.map((other) => ({
    ...summaryOf(other),
    identifiers: presentIdentifiers(
      customer,
      own.filter(({ id }) => other.identifierIds.includes(id)),
    ),
    apart: other.apart,
  }));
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
