import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useRoot } from '../../stores/root';
import { Card } from '../../ui/card';
import { Grid } from '../../ui/layout';
import { BranchDetails } from '../catalogue/branch-details';
import { t } from './texts';
import { WrittenPage } from './written-page';

export default observer(function ContactsPage(): ReactNode {
  const branches = useRoot().catalogue.settings?.branches ?? [];
  const list = branches.length > 0 && (
    <Card title={t.branches}>
      <Grid gap={3} minRem={18} align="start">
        {branches.map((branch) => (
          <BranchDetails key={branch.id} branch={branch} />
        ))}
      </Grid>
    </Card>
  );
  return <WrittenPage slug="contacts" after={list} />;
});
