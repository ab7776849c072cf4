import type { CallReply } from '#shared/api/table';
import type { ShownCustomer } from '#shared/customers/shown';
import type { Decimal } from '#shared/money/amount';
import type { Direction } from '#shared/rates/schemas';
import type { Handlers } from '../http/handler';
import type { View } from '../office/transact';
import { atMarket } from '../rates/market/prices';
import { isOpen, NO_RELIEF, presentOffer } from '../rates/prices';
import { addIdentifier, removeIdentifier } from './editing';
import { readHistory } from './history';
import { keepApart } from './lookalikes';
import { merge, unmerge } from './merging';
import { addNote, notesOf, removeNote } from './notes';
import { presentCard, presentRecord } from './present';
import { findCustomer, isOnlyGuest } from './records';
import { searchCustomers } from './search';
import { listCustomers, summariesOf } from './summaries';
import { discountAt, turnoverIn } from './turnover';
import { findWalkIn } from './walk-ins';

/** A cashier looks for one person, and is given no list to leaf through. */
const MAX_FOUND_AT_DESK = 10;

async function cashDirectionsWith({ db, office, now }: View, discount: Decimal): Promise<Direction[]> {
  const cash = [
    '',
    ...[...office.currencies.values()].filter(({ kind }) => kind === 'cash').map(({ code }) => code),
  ];
  const rows = await db
    .selectFrom('directions')
    .selectAll()
    .where('from', 'in', cash)
    .where('to', 'in', cash)
    .execute();
  return rows
    .map((row) => atMarket(office, row))
    .filter((direction) => isOpen(direction, now))
    .map((direction) => presentOffer(office, direction, discount));
}

async function presentWalkIn(view: View, shown: ShownCustomer): Promise<CallReply<'desk.walkIn'>> {
  const id = await findWalkIn(view, shown);
  if (id === undefined) return { id: null, discount: NO_RELIEF, note: null, directions: [] };
  const customer = await findCustomer(view, id);
  const discount = discountAt(view, turnoverIn(customer.records));
  const [note = null] = await notesOf(view, customer);
  const directions = discount === NO_RELIEF ? [] : await cashDirectionsWith(view, discount);
  return { id: customer.id, discount, note, directions };
}

export const customerHandlers = {
  'desk.findCustomers': async ({ view, query }) => {
    const found = await searchCustomers(view, query.search);
    // Guests are many, and would crowd out the regular who stands at the desk.
    found.sort((a, b) => Number(isOnlyGuest(a)) - Number(isOnlyGuest(b)));
    return summariesOf(view, found.slice(0, MAX_FOUND_AT_DESK));
  },

  'desk.walkIn': ({ view, query }) => presentWalkIn(view, query),

  'desk.customer': async ({ view, params }) => presentCard(view, await findCustomer(view, params.id)),

  'desk.customerHistory': async ({ view, user, params, query }) =>
    readHistory(view, await findCustomer(view, params.id), query, user),

  'desk.addCustomerNote': ({ service, user, params, body }) =>
    service
      .transact(async (tx) => addNote(tx, await findCustomer(tx, params.id), body.text, user.id))
      .then(() => ({})),

  'office.customerRecords': ({ view, query }) => listCustomers(view, query),

  'office.customerRecord': async ({ view, params }) =>
    presentRecord(view, await findCustomer(view, params.id)),

  'office.mergeCustomer': ({ service, user, params, body }) =>
    service.transact((tx) => merge(tx, params.id, body.into, user.id)).then(() => ({})),

  'office.unmergeCustomer': ({ service, user, params, body }) =>
    service.transact((tx) => unmerge(tx, params.id, body.from, user.id)).then(() => ({})),

  'office.keepCustomersApart': ({ service, user, params, body }) =>
    service.transact((tx) => keepApart(tx, params.id, body.from, user.id)).then(() => ({})),

  'office.addIdentifier': ({ service, user, params, body }) =>
    service
      .transact(async (tx) => addIdentifier(tx, await findCustomer(tx, params.id), body, user.id))
      .then(() => ({})),

  'office.removeIdentifier': ({ service, user, params }) =>
    service.transact((tx) => removeIdentifier(tx, params.id, user.id)).then(() => ({})),

  'office.removeCustomerNote': ({ service, user, params }) =>
    service.transact((tx) => removeNote(tx, params.id, user.id)).then(() => ({})),
} satisfies Handlers;
