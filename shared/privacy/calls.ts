import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, empty, idParam, line, shown, time } from '../api/fields';
import { fileReply } from '../api/file';
import { languages } from '../i18n/language';
import { taskQuery } from '../tasks/calls';
import { MAX_IMPORT_BYTES, MAX_KEPT_DAYS } from './limits';

const importColumns = [
  'name',
  'surname',
  'givenName',
  'patronymic',
  'series',
  'document',
  'email',
  'phone',
  'account',
  'turnover',
  'note',
] as const;
export type ImportColumn = (typeof importColumns)[number];

const importPreview = z.object({
  /** A column with no meaning is not read. */
  columns: z.array(z.object({ title: z.string(), meaning: z.enum(importColumns).nullable() })),
  added: z.int(),
  /** Customers whom the office has already. The file's turnover replaces what an earlier file gave them. */
  known: z.int(),
  /** Of the good rows, in the base currency. */
  turnover: decimal,
  /** The first good rows, as they were understood. */
  sample: z.array(
    z.object({ row: z.int(), name: z.string(), details: z.array(z.string()), turnover: decimal.nullable() }),
  ),
  skipped: z.int(),
  /** The first of the skipped rows. */
  problems: z.array(z.object({ row: z.int(), text: z.string() })),
});
export type ImportPreview = z.infer<typeof importPreview>;

const keptDays = z.int().min(1).max(MAX_KEPT_DAYS);

/** Null keeps them for good. Banks' receipts go with documents, or after their own 30 days. */
const periods = z.object({ documentDays: keptDays.nullable(), chatDays: keptDays.nullable() });
export type Periods = z.infer<typeof periods>;

const overdue = z.object({ documents: z.int(), slips: z.int(), chats: z.int() });
export type Overdue = z.infer<typeof overdue>;

const retention = periods.extend({
  /** The clock has jumped ahead from this time. Nothing is deleted until it is put right, or the periods are saved again. */
  pausedSince: time.nullable(),
});
export type Retention = z.infer<typeof retention>;

const erasure = z.object({
  erasedAt: time.nullable(),
  /** A restore has brought back details that were erased. They go again once nothing stands in the way. */
  due: z.boolean(),
  /** Why it cannot be done now. */
  obstacles: z.array(z.string()),
  names: z.array(z.string()),
  emails: z.array(z.string()),
  counts: z.object({
    records: z.int(),
    logins: z.int(),
    identifiers: z.int(),
    notes: z.int(),
    claims: z.int(),
    deals: z.int(),
    files: z.int(),
    messages: z.int(),
  }),
  /** Claims under an address that nobody has confirmed, which anyone could have typed. */
  guestClaims: z.int(),
  /** Too small to withdraw, as a sum with its currency. The debt stays in the books. */
  unpaidRewards: z.string().nullable(),
  /** The block list names them, and will go on doing so. */
  blocked: z.boolean(),
  /** Of all the above, to be sent with the erasure. */
  digest: z.string(),
});
export type Erasure = z.infer<typeof erasure>;

const params = z.object({ id: idParam });
const upload = {
  method: 'POST',
  access: 'manage-customers',
  kind: 'upload',
  maxBytes: MAX_IMPORT_BYTES,
  heavy: true,
  query: taskQuery,
} as const;

export const privacyCalls = defineCalls({
  'office.previewCustomers': {
    ...upload,
    path: '/office/customer-import/preview/',
    summary: 'What a CSV or XLSX of customers would add, and its bad rows',
    reply: importPreview,
  },
  'office.importCustomers': {
    ...upload,
    path: '/office/customer-import/',
    summary: 'Import the good rows of a CSV or XLSX of customers. Sending it again doubles nothing.',
    reply: importPreview.pick({ added: true, known: true, skipped: true }),
  },
  'office.retention': {
    method: 'GET',
    path: '/office/retention/',
    summary: 'How long documents and chats are kept',
    access: 'manage-customers',
    reply: retention,
  },
  'office.previewRetention': {
    method: 'GET',
    path: '/office/retention/preview/',
    summary: 'How much is already older than these periods',
    access: 'manage-customers',
    query: z.object({
      documentDays: idParam.pipe(keptDays).optional(),
      chatDays: idParam.pipe(keptDays).optional(),
    }),
    reply: overdue.extend({ now: time }),
  },
  'office.setRetention': {
    method: 'PUT',
    path: '/office/retention/',
    summary: 'Set the periods. If more would go than `agreed`, 409 preview_outdated.',
    access: 'manage-customers',
    body: periods.extend({ agreed: overdue, shown }),
    reply: retention,
  },
  'office.exportCustomer': {
    method: 'POST',
    path: '/office/customer-records/{id}/export/',
    summary: "A customer's personal details and documents, as one HTML file",
    access: 'manage-customers',
    kind: 'file',
    heavy: true,
    params,
    query: taskQuery,
    body: z.object({
      language: z.enum(languages),
      /** The numbers of claims that somebody else made under this address. */
      without: z.array(idParam).max(1000).default([]),
    }),
    reply: fileReply,
  },
  'office.erasure': {
    method: 'GET',
    path: '/office/customer-records/{id}/erasure/',
    summary: 'What erasing a customer would take, and what stands in its way',
    access: 'manage-customers',
    params,
    reply: erasure,
  },
  'office.eraseCustomer': {
    method: 'POST',
    path: '/office/customer-records/{id}/erasure/',
    summary: "Erase a customer's personal details for good. If `digest` is outdated, 409 preview_outdated.",
    access: 'manage-customers',
    heavy: true,
    params,
    query: taskQuery,
    body: z.object({ digest: line(100) }),
    reply: empty,
  },
});
