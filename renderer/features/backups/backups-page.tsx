import { DatabaseBackup } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { callTask } from '../../data/task';
import { common } from '../../i18n/common';
import { locale } from '../../i18n/language';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { CopyButton } from '../../ui/copy-button';
import { Empty } from '../../ui/empty';
import { Row } from '../../ui/layout';
import { Moment } from '../../ui/moment';
import { Page } from '../../ui/page';
import { Select } from '../../ui/select';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { toast } from '../../ui/toast-store';
import { RecoveryKeyCard } from './recovery-key-card';
import { useRestoreCommand } from './restore-command';
import { t as restores } from './restore-texts';
import { SecondFolderCard } from './second-folder-card';
import { t } from './texts';

const USUAL_COUNTS = [0, 7, 14, 30, 90];

function formatSize(bytes: number): string {
  return new Intl.NumberFormat(locale(), {
    style: 'unit',
    unit: 'megabyte',
    maximumFractionDigits: 1,
  }).format(bytes / 1e6);
}

const Schedule = observer(function Schedule(): ReactNode {
  const settings = useQuery('office.settings', {}, { topics: ['settings'] });
  const keep = (count: string): void =>
    void call('office.changeSettings', { body: { dailyBackupsKept: Number(count) } }).then(
      () => toast.success(common.saved),
      toast.failure,
    );
  return (
    <Async query={settings}>
      {({ dailyBackupsKept }) => (
        <Select
          label={t.daily}
          hideLabel
          value={String(dailyBackupsKept)}
          onChange={keep}
          options={[...new Set([...USUAL_COUNTS, dailyBackupsKept])].map((count) => ({
            value: String(count),
            label: count === 0 ? t.off : t.keep(count),
          }))}
        />
      )}
    </Async>
  );
});

export default observer(function BackupsPage(): ReactNode {
  const listing = useQuery('office.backups', {}, { topics: ['health'] });
  const restored = useQuery('desk.lastRestore', {}).data?.restore;
  const command = useRestoreCommand();

  async function backUp(): Promise<void> {
    await callTask(t.backingUp, 'office.backUp', {});
    toast.success(t.made);
    listing.refresh();
  }
  return (
    <Page
      width="form"
      title={t.title}
      description={t.description}
      actions={
        <Button variant="primary" icon={DatabaseBackup} onPress={backUp}>
          {t.backUp}
        </Button>
      }
    >
      {listing.data && <RecoveryKeyCard {...listing.data} onChange={() => listing.refresh()} />}
      <Card title={t.daily} description={t.dailyHint} actions={<Schedule />} />
      {listing.data && <SecondFolderCard saved={listing.data.secondFolder} />}
      <Card
        title={t.list}
        description={
          listing.data && (
            <>
              {t.folder}:{' '}
              <Text mono size="small">
                {listing.data.folder}
              </Text>
            </>
          )
        }
      >
        <Async query={listing}>
          {({ backups }) =>
            backups.length === 0 ? (
              <Empty icon={DatabaseBackup} title={t.none} />
            ) : (
              <Table
                label={t.title}
                rows={backups}
                rowKey={({ name }) => name}
                columns={[
                  { title: common.date, cell: ({ madeAt }) => <Moment at={madeAt} /> },
                  { title: t.kind, cell: ({ cause }) => t.cause[cause] },
                  {
                    title: t.file,
                    cell: ({ name }) => (
                      <Text mono size="small">
                        {name}
                      </Text>
                    ),
                  },
                  {
                    title: t.key,
                    cell: ({ keyId }) =>
                      keyId ? (
                        <Text mono nowrap>
                          {keyId}
                        </Text>
                      ) : (
                        <Badge tone="warning">{t.plain}</Badge>
                      ),
                  },
                  {
                    title: t.size,
                    align: 'end',
                    cell: ({ bytes }) => <Text nowrap>{formatSize(bytes)}</Text>,
                  },
                ]}
              />
            )
          }
        </Async>
      </Card>
      <Card
        title={t.restoring}
        description={t.howToRestore}
        actions={restored && <LinkButton to="/office/backups/restore">{restores.title}</LinkButton>}
      >
        <Row>
          <Text mono>{command}</Text>
          <CopyButton text={command} label={t.command} />
        </Row>
      </Card>
    </Page>
  );
});
