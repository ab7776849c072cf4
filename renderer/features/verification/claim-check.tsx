import { Upload } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Claim } from '#shared/claims/schemas';
import { openStatuses } from '#shared/claims/status';
import { useQuery } from '../../data/query';
import { useRoot } from '../../stores/root';
import { LinkButton } from '../../ui/button';
import { CheckStatus } from './check-status';
import { t } from './texts';

/** On a claim's page: the check that lies ahead, is under way, or has failed. */
export const ClaimCheck = observer(function ClaimCheck({
  claim: { uuid, owned, status },
}: {
  claim: Claim;
}): ReactNode {
  const { kiosk } = useRoot().state;
  const { data: check } = useQuery('verification.get', owned ? { params: { uuid } } : null, {
    topics: ['claim', 'verification'],
    key: uuid,
  });
  const shown =
    check && openStatuses.includes(status) && check.state !== 'not_needed' && check.state !== 'approved';
  return (
    <>
      {shown && <CheckStatus check={check} />}
      {status === 'verification' && owned && !kiosk && (
        <LinkButton
          to={`/verification/${uuid}`}
          variant={check?.state === 'submitted' ? 'secondary' : 'primary'}
          icon={Upload}
        >
          {t.toUpload}
        </LinkButton>
      )}
    </>
  );
});
