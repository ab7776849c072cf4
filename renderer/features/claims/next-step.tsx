import { RotateCw, Timer } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Claim } from '#shared/claims/schemas';
import { situationOf, situations } from '#shared/claims/situations';
import { formatCountdown } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Emblem } from '../../ui/emblem';
import { Actions } from '../../ui/layout';
import { repeatPath } from '../rates/ask';
import { ClaimActions } from './claim-actions';
import type { ClaimProps } from './claim-props';
import { Confirming } from './confirming';
import { endingOf } from './ending';
import { guidanceFor, isOnHold, isPaidUnconfirmed } from './guidance';
import { BranchVisit, DepositDetails } from './instructions';
import { LostPromocode } from './lost-promocode';
import { OfferDetails } from './offer-details';
import { PaymentHint } from './payment-hint';
import { ReceiptButton } from './receipt-button';
import { Surplus } from './surplus';
import { t } from './texts';
import styles from './next-step.module.css';

const HURRY_MS = 2 * 60_000;

const Countdown = observer(function Countdown({ until }: { until: string }): ReactNode {
  const leftMs = Date.parse(until) - useRoot().clock.now;
  return (
    <span
      className={styles.countdown}
      role="timer"
      aria-label={t.timeLeft}
      data-tone={leftMs < HURRY_MS ? 'danger' : 'info'}
    >
      <Timer />
      {formatCountdown(leftMs)}
    </span>
  );
});

function Instructions({ claim }: { claim: Claim }): ReactNode {
  const { status, deposit, payout, offer } = claim;
  switch (status) {
    case 'awaiting_payment':
    case 'paid_reported':
      return deposit ? <DepositDetails claim={claim} amount={claim.give} /> : <BranchVisit claim={claim} />;
    case 'needs_decision':
      return offer && <OfferDetails claim={claim} offer={offer} />;
    case 'received':
      return !payout && <BranchVisit claim={claim} />;
    case 'refund_due':
      return !deposit && <BranchVisit claim={{ ...claim, pickupCode: undefined }} />;
    default:
      return null;
  }
}

/** The one thing to do now. */
export const NextStep = observer(function NextStep({
  claim,
  onChange,
  check,
}: ClaimProps & { check: ReactNode }): ReactNode {
  const { icon: Icon, tone, title, text } = guidanceFor(claim, useRoot().catalogue);
  const isPaid = isPaidUnconfirmed(claim);
  const contact = <LinkButton to="/contacts">{t.contactUs}</LinkButton>;
  return (
    <Card>
      <div className={styles.head}>
        <Emblem tone={tone}>
          <Icon />
        </Emblem>
        <div aria-live="polite">
          <h2>{title}</h2>
          <p>{text}</p>
        </div>
        {claim.status === 'awaiting_payment' && !isPaid && <Countdown until={claim.expiresAt} />}
      </div>
      {check}
      <LostPromocode claim={claim} />
      <Surplus claim={claim} />
      <Confirming claim={claim} />
      {isOnHold(claim) ? contact : !isPaid && <Instructions claim={claim} />}
      {!isPaid && <PaymentHint claim={claim} onChange={onChange} />}
      {!isPaid && <ClaimActions claim={claim} onChange={onChange} />}
      {endingOf(claim.status) && (
        <Actions>
          <LinkButton to={repeatPath(claim)} variant="primary" icon={RotateCw}>
            {t.repeat}
          </LinkButton>
          <ReceiptButton claim={claim} />
          {situations[situationOf(claim)].asks === 'contact' && contact}
        </Actions>
      )}
    </Card>
  );
});
