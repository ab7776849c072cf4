import { Hand, Snowflake } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, type ReactNode } from 'react';
import { leftBy } from '#shared/claims/left-by';
import type { StaffClaim } from '#shared/claims/schemas';
import type { ClaimStatus } from '#shared/claims/status';
import type { Query } from '../../data/query';
import { formatDateTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Confirming } from '../claims/confirming';
import { LostPromocode } from '../claims/lost-promocode';
import { deskActions, startAction, type DeskAction } from './claim-actions';
import type { DeskClaimProps } from './desk-claim';
import { useNextClaim } from './next-claim';
import { EqualSums } from './receive-dialog';
import { t as sending } from './send-texts';
import { recordUnrecordedPayout } from './start-sending';
import { t } from './texts';
import styles from './claim.module.css';

/** The one thing to do in each status. Its button has the focus, so Enter starts it. */
const mainActions: Partial<Record<ClaimStatus, DeskAction>> = {
  awaiting_payment: 'receive',
  paid_reported: 'receive',
  received: 'pay-out',
  refund_due: 'refund',
};

const everyday = new Set<DeskAction>(['accept', 'take', 'release', 'unfreeze']);

/** Leaves out what the service allows but that could do nothing here. */
function offeredActions({ actions, payout, offer, needsSecondPerson }: StaffClaim): DeskAction[] {
  return deskActions.filter(
    (action) =>
      actions.includes(action) &&
      (action !== 'correct-payout' || payout) &&
      (action !== 'take' || !needsSecondPerson) &&
      (action !== 'accept' || !offer?.obstacle),
  );
}

export const NextStep = observer(function NextStep({
  claim,
  onChange,
  live,
}: DeskClaimProps & { live: Query<StaffClaim> }): ReactNode {
  const { session, catalogue } = useRoot();
  const { offer, takenBy } = claim;
  const mine = takenBy !== null && takenBy.id === session.user?.id;
  const colleague = mine ? undefined : takenBy?.email;
  const offerText = offer?.get
    ? t.newFigures(catalogue.money(offer.give, claim.from), catalogue.money(offer.get, claim.to))
    : '';
  const main = mainActions[claim.status];
  const actions = offeredActions(claim);
  const usual = actions.filter(
    (action) => action === main || everyday.has(action) || (offer && action === 'request-refund'),
  );
  const rare = actions.filter((action) => !usual.includes(action));
  const start = (action: DeskAction): Promise<void> =>
    startAction(action, { claim, onChange }, { offerText, colleague, live });
  const left = leftBy(claim);
  const owed = claim.status === 'refund_due' && claim.refund;

  useNextClaim(claim);

  // The status usually changes under a dialog, so the focus moves on once that has closed.
  const mainButton = useRef<HTMLButtonElement>(null);
  const focusedFor = useRef<DeskAction>(undefined);
  const covered = modal.isOpen;
  useEffect(() => {
    // Take and Release leave the page when pressed, and would drop the focus with them.
    if (covered || (focusedFor.current === main && document.activeElement !== document.body)) return;
    focusedFor.current = main;
    mainButton.current?.focus();
  }, [main, covered, mine]);

  return (
    <Card
      title={
        claim.frozen
          ? t.frozenStep
          : owed
            ? t.refundStep(catalogue.money(owed.amount, claim.from))
            : claim.needsSecondPerson
              ? sending.secondPerson
              : t.step[claim.status]
      }
      actions={
        mine && (
          <Badge tone="info" icon={Hand}>
            {t.takenByMe}
          </Badge>
        )
      }
    >
      <Confirming claim={claim} />
      {claim.frozen && (
        <Notice tone="warning" icon={Snowflake}>
          {t.frozenHint}
        </Notice>
      )}
      {colleague && (
        <Notice tone="warning" icon={Hand} title={t.takenBy(colleague)}>
          {t.takenHint}
        </Notice>
      )}
      {claim.needsSecondPerson && <Notice tone="warning">{sending.secondPersonHint}</Notice>}
      {left && (
        <Notice
          tone="warning"
          title={sending.maybeSent}
          action={
            owed &&
            !left.refunding &&
            session.may('supervise') &&
            actions.includes('refund') && (
              <Button size="small" onPress={() => recordUnrecordedPayout(claim, onChange)}>
                {sending.payoutHasLeft}
              </Button>
            )
          }
        >
          {sending.leftBy(left.email, formatDateTime(left.since))}
        </Notice>
      )}
      {offer && (
        <Notice title={t.cause[offer.cause]}>
          {offer.obstacle ? t.obstacle[offer.obstacle] : offerText}{' '}
          {t.decideBy(formatDateTime(offer.decideBy))}
        </Notice>
      )}
      <LostPromocode claim={claim} />
      <EqualSums claim={claim} />
      {(usual.length > 0 || claim.status === 'verification') && (
        <Row>
          {claim.status === 'verification' && (
            <LinkButton to={`/desk/verifications/${claim.uuid}`} variant="primary">
              {t.toCheck}
            </LinkButton>
          )}
          {usual.map((action) => (
            <Button
              key={action}
              variant={action === main ? 'primary' : 'secondary'}
              ref={action === main ? mainButton : undefined}
              onPress={() => start(action)}
            >
              {t.action[action]}
            </Button>
          ))}
        </Row>
      )}
      {rare.length > 0 && (
        <div className={styles.rare}>
          {rare.map((action) => (
            <Button key={action} variant="quiet" size="small" onPress={() => start(action)}>
              {t.action[action]}
            </Button>
          ))}
        </div>
      )}
    </Card>
  );
});
