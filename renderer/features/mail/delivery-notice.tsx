import { Mail } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useQuery } from '../../data/query';
import { useRoot } from '../../stores/root';
import { Notice } from '../../ui/notice';
import { t } from './texts';

/** Tells a person who waits for a letter if it will not come the usual way. */
export const DeliveryNotice = observer(function DeliveryNotice(): ReactNode {
  const demo = useRoot().catalogue.settings?.office.demo;
  const mail = useQuery('mail.status', demo ? null : {});
  if (!demo) return mail.data?.sends === false && <Notice tone="warning">{t.notSending}</Notice>;
  return (
    <Notice icon={Mail}>
      {t.inDemo} <Link to="/demo/mailbox">{t.openMailbox}</Link>
    </Notice>
  );
});
