import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge';
import { t } from './texts';

export const ActivationBadge = observer(function ActivationBadge({
  activated,
}: {
  activated: boolean;
}): ReactNode {
  return (
    <Badge tone={activated ? 'success' : 'warning'}>
      {activated ? t.activation.confirmed : t.activation.unconfirmed}
    </Badge>
  );
});
