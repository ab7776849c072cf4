import { defineCalls } from '../api/call';
import { claim, claimParams } from '../claims/schemas';

export const demoCalls = defineCalls({
  'demo.pay': {
    method: 'POST',
    path: '/demo/claims/{uuid}/pay/',
    summary: "Play the customer's transfer through the inbox; 404 in a real office",
    access: 'owner',
    idempotency: 'optional',
    params: claimParams,
    reply: claim,
  },
});
