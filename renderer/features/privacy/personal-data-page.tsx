import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Page } from '../../ui/page';
import { ImportCard } from './import-card';
import { RetentionCard } from './retention-card';
import { t } from './texts';

export default observer(function PersonalDataPage(): ReactNode {
  return (
    <Page width="form" title={t.title}>
      <ImportCard />
      <RetentionCard />
    </Page>
  );
});
