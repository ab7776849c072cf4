import { z } from 'zod';
import { defineCalls } from '../api/call';
import { line } from '../api/fields';
import { fileReply } from '../api/file';
import { MAX_DOCUMENT_BYTES } from '../verification/rules';
import { claim, claimParams } from './schemas';

export const hintCalls = defineCalls({
  'claims.setPaymentHint': {
    method: 'PUT',
    path: '/claims/{uuid}/payment-hint/',
    summary: "Give the payment's hash or the bank's reference. It is a hint for staff, and books nothing.",
    access: 'owner',
    params: claimParams,
    body: z.object({ reference: line(200).min(1) }),
    reply: claim,
  },
  'claims.sendSlip': {
    method: 'POST',
    path: '/claims/{uuid}/payment-slip/',
    summary: "Send the bank's receipt as a JPEG, PNG or PDF, in place of an earlier one. It books nothing.",
    access: 'owner',
    kind: 'upload',
    maxBytes: MAX_DOCUMENT_BYTES,
    params: claimParams,
    query: z.object({ name: line(255).min(1).default('receipt') }),
    reply: claim,
  },
  'desk.openSlip': {
    method: 'GET',
    path: '/desk/claims/{uuid}/payment-slip/',
    summary: "The bank's receipt that the customer sent; each opening is audited",
    access: 'settle-claims',
    kind: 'file',
    params: claimParams,
    reply: fileReply,
  },
});
