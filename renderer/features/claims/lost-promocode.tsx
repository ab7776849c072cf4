import { Ticket } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Claim } from '#shared/claims/schemas';
import { Notice } from '../../ui/notice';
import { t } from './texts';

/** Explains why a late payment's new figures are lower than the claim's. */
export const LostPromocode = observer(function LostPromocode({
  claim: { promocode, offer },
}: {
  claim: Claim;
}): ReactNode {
  return (
    promocode?.lost &&
    offer && (
      <Notice tone="warning" icon={Ticket}>
        {t.promocodeLost(promocode.code)}
      </Notice>
    )
  );
});
