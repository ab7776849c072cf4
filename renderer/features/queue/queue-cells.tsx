import { Snowflake } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { QueuedClaim } from '#shared/claims/schemas';
import { openStatuses } from '#shared/claims/status';
import { formatDateTime, formatDuration } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { ClaimStatusBadge } from '../../ui/claim-status';
import { Row, Stack } from '../../ui/layout';
import { Text } from '../../ui/text';
import { t } from './texts';

export const Age = observer(function Age({ claim }: { claim: QueuedClaim }): ReactNode {
  const { clock } = useRoot();
  if (!openStatuses.includes(claim.status))
    return <Text size="small">{formatDateTime(claim.createdAt)}</Text>;
  return <Text nowrap>{formatDuration(clock.now - Date.parse(claim.createdAt))}</Text>;
});

export const StatusCell = observer(function StatusCell({ claim }: { claim: QueuedClaim }): ReactNode {
  const { status, frozen, takenBy } = claim;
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
    </Stack>
  );
});
