import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, id, idParam, line, pageOf, pageQuery, time } from '../api/fields';
import { branch } from '../rates/schemas';
import { sums } from './order-calls';
import { cashCounts, countLine, person, shownBooks } from './schemas';
import { transit } from './transit-calls';

/** `lines` leaves out a currency that neither the books nor the count had. */
const vaultCount = z.object({
  id,
  branch,
  at: time,
  countedBy: person,
  lines: z.array(countLine),
  note: z.string().nullable(),
});
export type VaultCount = z.infer<typeof vaultCount>;

const finishedCount = z.object({ counts: cashCounts, shown: shownBooks, note: line(500).optional() });
export type FinishedCount = z.infer<typeof finishedCount>;

const shipment = z.object({
  toBranchId: id,
  cash: sums,
  party: line(200).min(1),
  note: line(500).optional(),
});
export type Shipment = z.infer<typeof shipment>;

const ofBranch = { access: 'manage-cash', params: z.object({ id: idParam }) } as const;

export const vaultCalls = defineCalls({
  'office.vault': {
    ...ofBranch,
    method: 'GET',
    path: '/office/branches/{id}/vault/',
    access: 'read-branch-books',
    summary: "The cash in a branch's vault; `free` is how much of it may leave the branch",
    reply: z.array(z.object({ currency: z.string(), amount: decimal, free: decimal })),
  },
  'office.previewVaultCount': {
    ...ofBranch,
    method: 'POST',
    path: '/office/branches/{id}/vault/count/',
    summary: 'See how a count of the vault differs from the books',
    body: z.object({ counts: cashCounts }),
    reply: z.object({ lines: z.array(countLine) }),
  },
  'office.countVault': {
    ...ofBranch,
    method: 'POST',
    path: '/office/branches/{id}/vault/counts/',
    summary: 'Book a count of the vault, with its difference. A difference needs a note.',
    idempotency: 'required',
    status: 201,
    body: finishedCount,
    reply: vaultCount,
  },
  'office.vaultCounts': {
    ...ofBranch,
    method: 'GET',
    path: '/office/branches/{id}/vault/counts/',
    access: 'read-branch-books',
    summary: "The vault's counts, newest first",
    query: pageQuery,
    reply: pageOf(vaultCount),
  },
  'office.shipCash': {
    ...ofBranch,
    method: 'POST',
    path: '/office/branches/{id}/shipments/',
    summary: "Send cash from the vault to another branch's. On its way it is in neither's reserve.",
    idempotency: 'required',
    status: 201,
    body: shipment,
    reply: transit,
  },
  'office.shipments': {
    ...ofBranch,
    method: 'GET',
    path: '/office/branches/{id}/shipments/',
    access: 'read-branch-books',
    summary: 'Cash sent to and from other branches, newest first',
    query: pageQuery,
    reply: pageOf(transit),
  },
});
