import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, empty, id, idParam, line, pageOf, pageQuery, paragraphs } from '../api/fields';
import { direction } from '../rates/schemas';
import { identifierKinds, MAX_NOTE_LENGTH } from './identifiers';
import { customerCard, customerRecord, customerSummary, listedCustomer, note, pastExchange } from './schemas';
import { shownCustomer } from './shown';

/** Of any of a customer's records. A reply has the id of their head record. */
const params = z.object({ id: idParam });

/**
 * The beginning of a name, a note's word or an e-mail address; a document, or its beginning or end; a phone, card or
 * wallet, or its last four signs; `№ 12` for a claim or a receipt.
 */
const search = line(254);

const newIdentifier = z.object({
  kind: z.enum(identifierKinds),
  value: line(200).min(1),
  /** A document's last day. */
  expiresOn: z.iso.date().optional(),
});
export type TypedIdentifier = z.infer<typeof newIdentifier>;

export const customerCalls = defineCalls({
  'desk.findCustomers': {
    method: 'GET',
    path: '/desk/customers/',
    summary: 'The few customers who fit a search, the last seen first and guests last',
    access: 'find-customers',
    query: z.object({ search: search.min(1) }),
    reply: z.array(customerSummary),
  },
  'desk.walkIn': {
    method: 'GET',
    path: '/desk/walk-in/',
    summary: 'Whose ID this is, if the office knows them, and the cash prices with their discount',
    access: 'work-till',
    query: shownCustomer.omit({ expiresOn: true }).extend({ id: idParam.optional() }),
    reply: z.object({
      /** Null for a new customer. */
      id: id.nullable(),
      discount: decimal,
      /** The newest. */
      note: note.nullable(),
      /** Empty when there is no discount. */
      directions: z.array(direction),
    }),
  },
  'desk.customer': {
    method: 'GET',
    path: '/desk/customers/{id}/',
    summary: "A customer's names, documents, contacts, notes and chats",
    access: 'find-customers',
    params,
    reply: customerCard,
  },
  'desk.customerHistory': {
    method: 'GET',
    path: '/desk/customers/{id}/history/',
    summary: "A customer's claims and deals, the newest first",
    access: 'find-customers',
    params,
    query: pageQuery,
    reply: pageOf(pastExchange),
  },
  'desk.addCustomerNote': {
    method: 'POST',
    path: '/desk/customers/{id}/notes/',
    summary: 'Write a note about a customer. The same words from the same person are kept once.',
    access: 'check-identity',
    status: 201,
    params,
    body: z.object({ text: paragraphs(MAX_NOTE_LENGTH).min(1) }),
    reply: empty,
  },
  'office.customerRecords': {
    method: 'GET',
    path: '/office/customer-records/',
    summary: 'Accounts, guests and identified walk-ins, the newest first',
    access: 'read-customers',
    query: pageQuery.extend({ search: search.optional() }),
    reply: pageOf(listedCustomer),
  },
  'office.customerRecord': {
    method: 'GET',
    path: '/office/customer-records/{id}/',
    summary: "A customer's whole record, and who shares its cards, wallets or documents",
    access: 'read-customers',
    params,
    reply: customerRecord,
  },
  'office.mergeCustomer': {
    method: 'POST',
    path: '/office/customer-records/{id}/merge/',
    summary: 'Merge this customer into another. If either has been merged elsewhere, 409 changed_meanwhile.',
    access: 'manage-customers',
    params,
    body: z.object({ into: id }),
    reply: empty,
  },
  'office.unmergeCustomer': {
    method: 'POST',
    path: '/office/customer-records/{id}/unmerge/',
    summary: 'Undo the merge of this record into `from`',
    access: 'manage-customers',
    params,
    body: z.object({ from: id }),
    reply: empty,
  },
  'office.keepCustomersApart': {
    method: 'POST',
    path: '/office/customer-records/{id}/keep-apart/',
    summary: 'Say that this customer and `from` are two people, whatever they have in common',
    access: 'manage-customers',
    params,
    body: z.object({ from: id }),
    reply: empty,
  },
  'office.addIdentifier': {
    method: 'POST',
    path: '/office/customer-records/{id}/identifiers/',
    summary:
      'Give a customer a name, document, address, phone, card or wallet. A doubtful one becomes their own.',
    access: 'manage-customers',
    status: 201,
    params,
    body: newIdentifier,
    reply: empty,
  },
  'office.removeIdentifier': {
    method: 'DELETE',
    path: '/office/customer-identifiers/{id}/',
    summary: "Take a mistaken identifier off a customer's record. Claims and receipts stay as they are.",
    access: 'manage-customers',
    params,
    reply: empty,
  },
  'office.removeCustomerNote': {
    method: 'DELETE',
    path: '/office/customer-notes/{id}/',
    summary: 'Delete a note about a customer',
    access: 'manage-customers',
    params,
    reply: empty,
  },
});
