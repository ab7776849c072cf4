import { Smartphone } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { EnrolDialog } from './factor-dialogs';
import { t } from './factor-texts';

/** Stands in place of every page for staff who owe the office a second factor. */
export default observer(function MustEnrol(): ReactNode {
  const start = (
    <Button variant="primary" autoFocus onPress={() => modal.open(<EnrolDialog />)}>
      {t.turnOn}
    </Button>
  );
  return (
    <Page title={t.title} width="narrow">
      <Card>
        <Empty icon={Smartphone} title={t.required.title} action={start}>
          {t.required.text}
        </Empty>
      </Card>
    </Page>
  );
});
