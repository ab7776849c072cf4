import type { InboxLine, PaymentLine } from '#shared/payments/calls';
import { formatDateTime, formatShortDate } from '../../i18n/times';
import type { CatalogueStore } from '../../stores/catalogue-store';
import type { Tone } from '../../ui/tone';
import { t as queue } from '../queue/texts';
import { t } from './inbox-texts';

export function signedSum(
  catalogue: CatalogueStore,
  { direction, amount, currency }: Pick<PaymentLine, 'direction' | 'amount' | 'currency'>,
): string {
  return (direction === 'in' ? '+' : '−') + catalogue.money(amount, currency);
}

const HALF_DAY_MS = 12 * 3_600_000;

/** A day starts at the office's midnight, which is still the day before on a computer further west. */
export function timeOf({ at, dayOnly }: PaymentLine): string {
  return dayOnly ? formatShortDate(Date.parse(at) + HALF_DAY_MS) : formatDateTime(at);
}

/** The other side, by name and by account. */
export function partyOf({ direction, payer, payerAccount, payee, address }: PaymentLine): string[] {
  return (direction === 'in' ? [payer, payerAccount] : [payee, address]).filter((part) => part !== null);
}

export function meaningOf({ explanation, claim }: Pick<PaymentLine, 'explanation' | 'claim'>): string {
  return [explanation && t.explanation[explanation], claim && queue.numbered(claim.number)]
    .filter(Boolean)
    .join(' ');
}

/** Where a line stands, in a word or two. */
export function standingOf(line: InboxLine): { tone: Tone; text: string } {
  const { state, alarm, doubt, confirmations } = line;
  if (alarm) return { tone: 'danger', text: t[alarm] };
  if (state === 'dropped') return { tone: 'neutral', text: t.dropped };
  if (state === 'explained') return { tone: 'success', text: meaningOf(line) };
  if (state === 'confirming' && confirmations)
    return { tone: 'info', text: t.confirmations(confirmations.had, confirmations.needed) };
  if (doubt) return { tone: 'warning', text: t.doubt[doubt] };
  return line.suggestions.length > 0
    ? { tone: 'info', text: t.likeClaim }
    : { tone: 'neutral', text: t.nothingFits };
}
