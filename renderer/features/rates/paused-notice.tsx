import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { LinkButton } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { usePausedCount } from './paused-count';
import { t } from './texts';

/** Tells a manager that the guards have stopped some directions. */
export const PausedNotice = observer(function PausedNotice(): ReactNode {
  const count = usePausedCount();
  if (count === 0) return null;
  return (
    <Notice
      tone="warning"
      title={t.pausedCount(count)}
      action={
        <LinkButton size="small" to="/office/directions?state=paused">
          {t.show}
        </LinkButton>
      }
    >
      {t.pausedHint}
    </Notice>
  );
});
