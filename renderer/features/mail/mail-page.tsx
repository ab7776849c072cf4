import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useRoot } from '../../stores/root';
import { Page } from '../../ui/page';
import { DeliveryNotice } from './delivery-notice';
import { OutboxCard } from './outbox-card';
import { ServerCard } from './server-card';
import { t } from './texts';

export default observer(function MailPage(): ReactNode {
  return (
    <Page title={t.title}>
      {useRoot().catalogue.settings?.office.demo && <DeliveryNotice />}
      <ServerCard />
      <OutboxCard />
    </Page>
  );
});
