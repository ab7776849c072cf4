import { Plus, Upload } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useChoiceParam } from '../../data/address';
import { Button } from '../../ui/button';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { Segmented } from '../../ui/segmented';
import { Decisions } from './decisions';
import { Entries, EntryDialog } from './entries';
import { ImportDialog } from './import-dialog';
import { Lists } from './lists';
import { t } from './texts';

const tabs = ['entries', 'lists', 'decisions'] as const;
const contents = { entries: Entries, lists: Lists, decisions: Decisions };

export default observer(function BlocksPage(): ReactNode {
  const [tab, setTab] = useChoiceParam('tab', tabs);
  const Content = contents[tab];
  return (
    <Page
      title={t.title}
      description={t.hint}
      actions={
        <>
          <Button icon={Upload} onPress={() => modal.open(<ImportDialog />)}>
            {t.file.title}
          </Button>
          <Button variant="primary" icon={Plus} onPress={() => modal.open(<EntryDialog />)}>
            {t.entries.add}
          </Button>
        </>
      }
    >
      <Row>
        <Segmented
          label={t.title}
          options={tabs.map((value) => ({ value, label: t.tab[value] }))}
          value={tab}
          onChange={setTab}
        />
      </Row>
      <Content />
    </Page>
  );
});
