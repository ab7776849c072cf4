import { Moon } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { formatDate, formatTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Notice } from '../../ui/notice';
import { t } from './customer-texts';

/** This clock may be a little ahead of the service's, which then has no news yet. */
const ASK_AGAIN_MS = 3000;

/** Says when claims resume. No event marks the hour, so it asks the service again when the hour comes. */
export const ClosedNotice = observer(function ClosedNotice(): ReactNode {
  const { catalogue, clock, state } = useRoot();
  const { resumesAt, closesAt } = catalogue.tech ?? {};
  const turnsAt = resumesAt ?? closesAt;
  const attempt =
    turnsAt && state.online ? Math.max(0, Math.ceil((clock.now - Date.parse(turnsAt)) / ASK_AGAIN_MS)) : 0;
  useEffect(() => {
    if (attempt > 0) void catalogue.reload();
  }, [attempt, catalogue]);

  if (!resumesAt) return null;
  return (
    <Notice icon={Moon} title={t.closed}>
      {t.resumes(formatDate(resumesAt), formatTime(resumesAt))}
    </Notice>
  );
});
