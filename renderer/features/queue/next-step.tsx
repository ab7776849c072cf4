import { Hand, Snowflake } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, type ReactNode } from 'react';
import type { StaffClaim } from '#shared/claims/schemas';
import type { ClaimStatus } from '#shared/claims/status';
import { useRoot } from '../../app/root';
import { formatDateTime } from '../../i18n/times';
import { Badge } from '../../ui/badge';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { LostPromocode } from '../loyalty/lost-promocode';
import { modal } from '../modal/modal-store';
import { deskActions, startAction, type DeskAction } from './claim-actions';
import type { DeskClaimProps } from './desk-claim';
import { EqualSums } from './receive-dialog';
import { t } from './texts';

/** The one thing to do in each status. Its button has the focus, so Enter starts it. */
const mainActions: Partial<Record<ClaimStatus, DeskAction>> = {
  awaiting_payment: 'receive',
  paid_reported: 'receive',
  received: 'pay-out',
  refund_due: 'refund',
};

const everyday = new Set<DeskAction>(['receive', 'accept', 'take', 'release', 'unfreeze']);

/** Leaves out what the service allows but that could do nothing here. */
function offeredActions({ actions, payout, offer }: StaffClaim): DeskAction[] {
  return deskActions.filter(
    (action) =>
      actions.includes(action) &&
      (action !== 'correct-payout' || payout) &&
      (action !== 'accept' || !offer?.obstacle),
  );
}

export const NextStep = observer(function NextStep({ claim, onChange }: DeskClaimProps): ReactNode {
  const { session, catalogue } = useRoot();
  const { offer, takenBy } = claim;
  const mine = takenBy !== null && takenBy.id === session.user?.id;
  const colleague = mine ? undefined : takenBy?.email;
  const offerText = offer?.get
    ? t.newFigures(catalogue.money(offer.give, claim.from), catalogue.money(offer.get, claim.to))
    : '';
  const main = mainActions[claim.status];
  const actions = offeredActions(claim);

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
      title={t.step[claim.status]}
      actions={
        mine && (
          <Badge tone="info" icon={Hand}>
            {t.takenByMe}
          </Badge>
        )
      }
    >
      {claim.frozen && (
        <Notice tone="warning" icon={Snowflake} title={t.frozen}>
          {t.frozenHint}
        </Notice>
      )}
      {colleague && (
        <Notice tone="warning" icon={Hand} title={t.takenBy(colleague)}>
          {t.takenHint}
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
      {actions.length > 0 && (
        <Row>
          {claim.status === 'verification' && (
            <LinkButton to={`/desk/verifications/${claim.uuid}`} variant="primary">
              {t.toCheck}
            </LinkButton>
          )}
          {actions.map((action) => (
            <Button
              key={action}
              variant={action === main ? 'primary' : everyday.has(action) ? 'secondary' : 'quiet'}
              ref={action === main ? mainButton : undefined}
              onPress={() => startAction(action, { claim, onChange }, { offerText, colleague })}
            >
              {t.action[action]}
            </Button>
          ))}
        </Row>
      )}
    </Card>
  );
});
