import { Plus } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useChoiceParam, useTextParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { formatNumber } from '../../i18n/numbers';
import { Permitted } from '../../stores/permitted';
import { Button } from '../../ui/button';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Segmented } from '../../ui/segmented';
import { ExportButtons } from '../exports/export-buttons';
import { t as queue } from '../queue/texts';
import { RecordDialog } from '../queue/unmatched-dialogs';
import { UnmatchedList } from '../queue/unmatched-list';
import { t } from './inbox-texts';
import { Lines } from './lines';

const tabs = ['unexplained', 'confirming', 'unmatched', 'alarming', 'all'] as const;

export default observer(function PaymentsPage(): ReactNode {
  const [tab, setTab] = useChoiceParam('show', tabs);
  const [account, setAccount] = useTextParam('accountId');
  const accountId = Number(account) || undefined;
  const counts = useQuery('desk.paymentCounts', {}, { topics: ['queue'] });
  const isAlarming = Boolean(counts.data?.alarming);
  const options = tabs
    .filter((value) => value !== 'alarming' || isAlarming || value === tab)
    .map((value) => {
      const count = value !== 'all' && !accountId && counts.data?.[value];
      return { value, label: count ? `${t.tab[value]} · ${formatNumber(count)}` : t.tab[value] };
    });
  const record = (): void => modal.open(<RecordDialog onDone={() => setTab('unmatched')} />);
  return (
    <Page
      title={t.title}
      description={t.description}
      actions={
        <>
          {tab !== 'unmatched' && (
            <ExportButtons
              of="office.exportPayments"
              query={{ state: tab === 'all' ? undefined : tab, accountId }}
            />
          )}
          <Permitted to="settle-claims">
            <Button icon={Plus} onPress={record}>
              {queue.action.receive}
            </Button>
          </Permitted>
        </>
      }
    >
      {isAlarming && tab !== 'alarming' && (
        <Notice
          tone="danger"
          action={
            <Button size="small" onPress={() => setTab('alarming')}>
              {t.show}
            </Button>
          }
        >
          {t.alarmNotice}
        </Notice>
      )}
      <Row>
        <Segmented label={t.title} options={options} value={tab} onChange={setTab} />
        {accountId && (
          <Button variant="quiet" onPress={() => setAccount('')}>
            {t.allAccounts}
          </Button>
        )}
      </Row>
      {tab === 'unmatched' ? (
        <UnmatchedList />
      ) : (
        <Lines key={`${tab} ${accountId}`} tab={tab} accountId={accountId} />
      )}
    </Page>
  );
});
