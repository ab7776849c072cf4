import { Plus, Upload } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useChoiceParam } from '../../data/address';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { formatDateTime } from '../../i18n/times';
import { Button, LinkButton } from '../../ui/button';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Segmented } from '../../ui/segmented';
import { Text } from '../../ui/text';
import { Decisions } from './decisions';
import { Entries, EntryDialog } from './entries';
import { ImportDialog } from './import-dialog';
import { Lists } from './lists';
import { t } from './texts';

const FLAGS_SHOWN = 5;
const tabs = ['entries', 'lists', 'decisions'] as const;
const contents = { entries: Entries, lists: Lists, decisions: Decisions };
const places = { payment: '/desk/payments', paper_deal: '/desk/register' };

const Flags = observer(function Flags(): ReactNode {
  const flags = useQuery('office.blockFlags', { query: { size: FLAGS_SHOWN } }, { topics: ['verification'] });
  const { count = 0, results = [] } = flags.data ?? {};
  return (
    <>
      {results.map(({ id, about, sum, seen, listed, reason, at, claim }) => (
        <Notice
          key={id}
          tone="danger"
          title={`${t.flags.about[about](sum)} · ${formatDateTime(at)}`}
          action={
            <Row nowrap>
              <LinkButton to={claim ? `/desk/claims/${claim}` : places[about]}>{t.flags.open}</LinkButton>
              <Button onPress={() => call('office.closeBlockFlag', { params: { id } })}>
                {t.flags.close}
              </Button>
            </Row>
          }
        >
          {t.flags.words(seen, listed, reason)}
        </Notice>
      ))}
      {count > results.length && <Text tone="danger">{t.flags.more(count - results.length)}</Text>}
    </>
  );
});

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
      <Flags />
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
