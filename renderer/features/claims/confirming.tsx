import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Claim } from '#shared/claims/schemas';
import { formatMoment } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { t } from './guidance-texts';

/** How far the network has come with each payment that it has yet to confirm. */
export const Confirming = observer(function Confirming({ claim }: { claim: Claim }): ReactNode {
  const { catalogue } = useRoot();
  if (!claim.confirming) return null;
  const { payments, heldUntil } = claim.confirming;
  return (
    <div aria-live="polite">
      <Stack>
        {payments.map(({ amount, had, needed }, index) => (
          <Progress
            key={index}
            share={had / needed}
            label={t.confirming.count(catalogue.money(amount, claim.from), had, needed)}
          />
        ))}
        {heldUntil && <Notice tone="success">{t.confirming.heldUntil(formatMoment(heldUntil))}</Notice>}
      </Stack>
    </div>
  );
});
