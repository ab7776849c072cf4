import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { onStale } from '../../data/client';
import { useQuery } from '../../data/query';
import { useRoot } from '../../stores/root';
import { LinkButton } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { t } from './restore-texts';

const RESTORE_PATH = '/office/backups/restore';

/** On every staff page for as long as a restore keeps any money frozen. */
export default observer(function RestoreNotice(): ReactNode {
  const mayCheck = useRoot().session.may('manage-backups');
  const onItsPage = useLocation().pathname === RESTORE_PATH;
  const { data, refresh } = useQuery('desk.lastRestore', {});
  const unchecked = data?.unchecked ?? 0;
  // Only a restore freezes, and it ends every login: so at zero there is nothing to watch.
  useEffect(
    () => (unchecked > 0 ? onStale({ topics: ['queue'] }, refresh) : undefined),
    [unchecked, refresh],
  );
  if (unchecked === 0 || onItsPage) return null;
  const check = mayCheck && (
    <LinkButton size="small" to={RESTORE_PATH}>
      {t.check}
    </LinkButton>
  );
  return <Notice tone="warning" title={t.frozenCount(unchecked)} action={check} />;
});
