import { observer } from 'mobx-react-lite';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import type { Claim } from '#shared/claims/schemas';
import { unpaidStatuses } from '#shared/claims/status';
import { common } from '../../i18n/common';
import { formatMoment } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { LinkButton } from '../../ui/button';
import { ClaimStatusBadge } from '../../ui/claim-status';
import { NotFoundPage } from '../../ui/error-page';
import { Columns, Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { ClaimDetails } from './claim-details';
import type { ClaimProps } from './claim-props';
import { DemoPayment } from './demo-payment';
import { endingOf } from './ending';
import { NextStep } from './next-step';
import { NotOwned } from './not-owned';
import { t } from './texts';
import { Timeline } from './timeline';
import { useClaim } from './use-claim';

/** What other features add to the page. */
interface Parts {
  /** Prints a kiosk's ticket. */
  Ticket: ComponentType<{ claim: Claim }>;
  /** Says how the identity check stands. */
  Check: ComponentType<{ claim: Claim }>;
}

const UUID = /^[\da-f]{8}-[\da-f]{4}-[1-8][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;

const ClaimView = observer(function ClaimView({
  claim,
  onChange,
  Ticket,
  Check,
}: ClaimProps & Parts): ReactNode {
  const navigate = useNavigate();
  const { kiosk } = useRoot().state;
  const { uuid, status } = claim;
  const ending = endingOf(status);
  // A claim that had already ended when it was opened stays on view, with its history.
  const [seenOpen, setSeenOpen] = useState(false);
  if (!ending && !seenOpen) setSeenOpen(true);
  useEffect(() => {
    if (ending && seenOpen) void navigate(ending, { replace: true, state: { uuid } });
  }, [ending, seenOpen, uuid, navigate]);

  return (
    <Page
      title={common.claim(claim.number)}
      badge={<ClaimStatusBadge status={status} />}
      description={t.placedAt(formatMoment(claim.createdAt))}
    >
      {kiosk && status === 'awaiting_payment' && <Ticket claim={claim} />}
      {!claim.owned && <NotOwned claim={claim} onChange={onChange} />}
      {claim.frozen && unpaidStatuses.includes(status) && (
        <Notice tone="warning" action={<LinkButton to="/contacts">{t.contactUs}</LinkButton>}>
          {t.frozen}
        </Notice>
      )}
      <DemoPayment claim={claim} onChange={onChange} />
      <Columns shares={[8, 5]}>
        <Stack gap={3}>
          <NextStep claim={claim} onChange={onChange} check={<Check claim={claim} />} />
          <Timeline claim={claim} />
        </Stack>
        <ClaimDetails claim={claim} onChange={onChange} />
      </Columns>
    </Page>
  );
});

const LiveClaim = observer(function LiveClaim({ uuid, ...parts }: Parts & { uuid: string }): ReactNode {
  const query = useClaim(uuid);
  return (
    <Async query={query} notFound={<NotFoundPage />}>
      {(claim) => <ClaimView claim={claim} onChange={(changed) => query.set(changed)} {...parts} />}
    </Async>
  );
});

export function ClaimPage(parts: Parts): ReactNode {
  const uuid = useParams().uuid?.toLowerCase() ?? '';
  return UUID.test(uuid) ? <LiveClaim uuid={uuid} {...parts} /> : <NotFoundPage />;
}
