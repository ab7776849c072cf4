import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Claim } from '#shared/claims/schemas';
import { situations, surplusSituationOf } from '#shared/claims/situations';
import { useRoot } from '../../stores/root';
import { LinkButton } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { t as guidance } from './guidance-texts';
import { t } from './texts';

/** What became of each payment that came after the claim had ended. */
export const Surplus = observer(function Surplus({ claim }: { claim: Claim }): ReactNode {
  const { catalogue } = useRoot();
  return claim.surplus.map((payment, index) => {
    const situation = surplusSituationOf(payment);
    const asks = situations[situation].asks === 'contact';
    return (
      <Notice
        key={index}
        tone={asks ? 'warning' : 'neutral'}
        action={asks && <LinkButton to="/contacts">{t.contactUs}</LinkButton>}
      >
        {guidance[situation](catalogue.money(payment.amount, claim.from))}
      </Notice>
    );
  });
});
