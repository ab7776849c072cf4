import { Snowflake } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { QueueRow } from '#shared/claims/queue-calls';
import type { QueuedClaim } from '#shared/claims/schemas';
import { openStatuses } from '#shared/claims/status';
import { lastFourOf } from '#shared/claims/terms';
import { formatDateTime, formatDuration } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Captioned } from '../../ui/captioned';
import { ClaimStatusBadge } from '../../ui/claim-status';
import { Row, Stack } from '../../ui/layout';
import { Text } from '../../ui/text';
import { currencyName } from '../catalogue/currency-name';
import { Money } from '../catalogue/money';
import { t as queue } from './queue-texts';
import { t } from './texts';

export const Age = observer(function Age({ claim }: { claim: QueuedClaim }): ReactNode {
  const { clock } = useRoot();
  if (!openStatuses.includes(claim.status))
    return <Text size="small">{formatDateTime(claim.createdAt)}</Text>;
  return <Text nowrap>{formatDuration(clock.now - Date.parse(claim.createdAt))}</Text>;
});

const Wait = observer(function Wait({ since }: { since: string }): ReactNode {
  return (
    <Text tone="warning" size="small" nowrap>
      {queue.waits(formatDuration(useRoot().clock.now - Date.parse(since)))}
    </Text>
  );
});

export const StatusCell = observer(function StatusCell({
  claim,
}: {
  claim: QueuedClaim & Partial<QueueRow>;
}): ReactNode {
  const { status, frozen, takenBy, waitingSince } = claim;
  const mine = takenBy?.id === useRoot().session.user?.id;
  return (
    <Stack gap={0}>
      <Row gap={0.5}>
        <ClaimStatusBadge status={status} />
        {frozen && (
          <Badge tone="danger" icon={Snowflake}>
            {t.frozen}
          </Badge>
        )}
      </Row>
      {takenBy && (
        <Text tone={mine ? 'info' : 'neutral'} size="small" strong={mine} truncate>
          {mine ? t.takenByMe : t.takenByShort(takenBy.email)}
        </Text>
      )}
      {waitingSince && !takenBy && <Wait since={waitingSince} />}
    </Stack>
  );
});

interface LegProps {
  amount: string;
  currency: string;
  /** Null for cash, which changes hands at the branch. */
  account: string | null;
  branchId: number | null;
}

/** One side of a claim: how much, by what rail, and where it goes. */
export const LegCell = observer(function LegCell({
  amount,
  currency,
  account,
  branchId,
}: LegProps): ReactNode {
  const { catalogue } = useRoot();
  const branch = catalogue.everyBranch.find(({ id }) => id === branchId);
  // The word joiner keeps the dots on one line with the digits.
  const where = account ? `…\u2060${lastFourOf(account)}` : branch?.name;
  return (
    <Captioned caption={[currencyName(catalogue, currency), where].filter(Boolean).join('\u00a0· ')}>
      <Text strong nowrap>
        <Money amount={amount} currency={currency} />
      </Text>
    </Captioned>
  );
});

export function CustomerCell({ claim: { email, payoutHolder } }: { claim: QueueRow }): ReactNode {
  const address = <Text truncate>{email}</Text>;
  return (
    <Captioned caption={payoutHolder && address}>
      {payoutHolder ? <Text truncate>{payoutHolder}</Text> : address}
    </Captioned>
  );
}
