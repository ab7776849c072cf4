import { TICKET_CODE_DIGITS } from '#shared/claims/ticket';
import { call } from '../../data/client';
import { FormState } from '../../data/form-state';
import type { ClaimReference } from '../claims/claim-reference';
import { t } from './texts';
import { ticketKey } from './ticket-key';

/** Finds a claim again by what its ticket says. */
export class TicketSearch {
  readonly form: FormState<{ number: string; code: string }>;

  constructor(open: (path: string) => Promise<void>, scanned?: ClaimReference) {
    this.form = new FormState({
      initial: { number: String(scanned?.number ?? ''), code: scanned?.pickupCode ?? '' },
      required: ['number', 'code'],
      validate: ({ code }) => ({ code: code.length !== TICKET_CODE_DIGITS && t.codeRule }),
      async submit({ number, code }) {
        const found = await call('claims.findByTicket', { body: { number: Number(number), code } });
        sessionStorage.setItem(ticketKey(found), 'in_hand');
        await open(`/claim/${found.uuid}`);
      },
    });
  }
}
