import {
  Banknote,
  CircleCheck,
  CircleX,
  Hourglass,
  Pause,
  Scale,
  Send,
  ShieldCheck,
  TimerOff,
  Undo2,
  type LucideIcon,
} from 'lucide-react';
import type { Claim } from '#shared/claims/schemas';
import { situationOf } from '#shared/claims/situations';
import { unpaidStatuses } from '#shared/claims/status';
import { MAX_SCALE, sum, toMinor } from '#shared/money/amount';
import type { CatalogueStore } from '../../stores/catalogue-store';
import type { Tone } from '../../ui/tone';
import { t } from './guidance-texts';

export interface Guidance {
  icon: LucideIcon;
  tone: Tone;
  title: string;
  text: string;
}

/** Nothing is paid, handed over or decided on such a claim, so its page must not promise or ask for that. */
export function isOnHold(claim: Claim): boolean {
  return situationOf(claim) === 'held';
}

/** The whole sum is on its way, so the page must not ask for it again. */
export function isPaidUnconfirmed({ status, give, confirming }: Claim): boolean {
  const coming = confirming?.payments.map(({ amount }) => toMinor(amount, MAX_SCALE)) ?? [];
  return unpaidStatuses.includes(status) && sum(coming) >= toMinor(give, MAX_SCALE);
}

/** Where a claim stands and what the customer should do about it, in words. */
export function guidanceFor(claim: Claim, catalogue: CatalogueStore): Guidance {
  const give = catalogue.money(claim.give, claim.from);
  const get = catalogue.money(claim.get, claim.to);
  const received = catalogue.money(claim.received, claim.from);
  const say = (icon: LucideIcon, tone: Tone, title: string, text: string): Guidance => ({
    icon,
    tone,
    title,
    text,
  });

  if (isPaidUnconfirmed(claim)) return say(Hourglass, 'info', t.confirming.title, t.confirming.text);
  switch (situationOf(claim)) {
    case 'held':
      return say(Pause, 'warning', t.held.title, t.held.text(received));
    case 'transfer':
      if (claim.deposit?.frozen) return say(Pause, 'warning', t.doNotSend.title, t.doNotSend.text);
      return say(Send, 'info', t.transfer.title(give), t.transfer.text);
    case 'bring':
      return say(Banknote, 'info', t.bring.title(give), t.bring.text);
    case 'checking':
      return say(Hourglass, 'info', t.checking.title, t.checking.text);
    case 'decide': {
      const text = claim.offer?.obstacle ? t.decide.blocked(received) : t.decide.text(received);
      return say(Scale, 'warning', t.decide[claim.offer?.cause ?? 'late'], text);
    }
    case 'verify':
      return say(ShieldCheck, 'warning', t.verify.title, t.verify.text);
    case 'sending':
      return say(Hourglass, 'success', t.sending.title(get), t.sending.text);
    case 'bounced':
      return say(Undo2, 'warning', t.bounced.title, t.bounced.text(get));
    case 'collect':
      return say(Banknote, 'success', t.collect.title(get), t.collect.text);
    case 'refund_unaddressed':
      return say(Undo2, 'warning', t.refunding.title(received), t.refunding.unaddressed);
    case 'refund_addressed':
      return say(Undo2, 'warning', t.refunding.title(received), t.refunding.toAccount);
    case 'refund_in_cash':
      return say(Undo2, 'warning', t.refunding.title(received), t.refunding.inCash);
    case 'completed':
      return say(CircleCheck, 'success', t.completed.title, t.completed.text(get));
    case 'expired':
      return say(TimerOff, 'neutral', t.lapsed.expired, t.lapsed.text);
    case 'cancelled':
      return say(CircleX, 'neutral', t.lapsed.cancelled, t.lapsed.text);
    case 'refunded':
      return say(Undo2, 'neutral', t.refunded.title, t.refunded.text(received));
    case 'reversed':
      return say(CircleX, 'danger', t.reversed.title, t.reversed.text);
  }
}
