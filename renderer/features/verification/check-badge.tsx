import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { CheckState } from '#shared/verification/rules';
import { Badge } from '../../ui/badge';
import type { Tone } from '../../ui/tone';
import { t } from './texts';

const tones: Record<CheckState, Tone> = {
  awaiting: 'neutral',
  submitted: 'warning',
  approved: 'success',
  rejected: 'danger',
};

export const CheckBadge = observer(function CheckBadge({ state }: { state: CheckState }): ReactNode {
  return <Badge tone={tones[state]}>{t.state[state]}</Badge>;
});
