import { CircleCheck, DatabaseBackup } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Unchecked } from '#shared/backups/restore-calls';
import { usePageParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { formatDateTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { AsyncPage } from '../../ui/async-page';
import { Button, LinkButton } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Empty } from '../../ui/empty';
import { Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { PagedTable } from '../../ui/paged-table';
import { Text } from '../../ui/text';
import { actionOf, LostEvents } from './lost-events';
import { t } from './restore-texts';

function titleOf({ kind, number }: Unchecked): string {
  return kind === 'rewards' ? t.kind[kind] : t.numbered(t.kind[kind], number);
}

/** Where a payout that was already made is recorded. */
function pageOf({ kind, uuid }: Unchecked): string | undefined {
  if (kind === 'claim') return `/desk/claims/${uuid}`;
  if (kind === 'receipt') return '/desk/payments?show=unmatched';
  return kind === 'withdrawal' ? '/office/withdrawals' : undefined;
}

const Verdicts = observer(function Verdicts({ money }: { money: Unchecked }): ReactNode {
  const root = useRoot();
  const { kind, number } = money;
  const path = pageOf(money);
  const unfreeze = (): void =>
    askToConfirm({
      title: titleOf(money),
      description: t.unfreezeHint,
      submitLabel: t.unfreeze,
      danger: money.lost !== null,
      run: (_, send) => send('office.markChecked', { body: { kind, number } }),
    });
  const take = (to: string): void =>
    askToConfirm({
      title: titleOf(money),
      description: t.paidHint,
      submitLabel: t.takeIt,
      run: (_, send) =>
        send('office.markChecked', { body: { kind, number, take: true } }).then(() => root.navigate(to)),
    });
  return (
    <Row gap={2} justify="end">
      {path && (
        <Button size="small" onPress={() => take(path)}>
          {t.paid}
        </Button>
      )}
      <Button size="small" onPress={unfreeze}>
        {t.unfreeze}
      </Button>
    </Row>
  );
});

const FrozenMoney = observer(function FrozenMoney({ compared }: { compared: boolean }): ReactNode {
  const { catalogue } = useRoot();
  const [page] = usePageParam();
  const frozen = useQuery('office.unchecked', { query: { page } }, { topics: ['queue'] });
  const sumsOf = ({ sums }: Unchecked): string =>
    sums.map(({ amount, currency }) => catalogue.money(amount, currency)).join(', ');
  const since = ({ lost }: Unchecked): ReactNode =>
    lost ? (
      <Captioned caption={formatDateTime(lost.at)}>
        <Text strong tone="danger">
          {actionOf(lost)}
        </Text>
      </Captioned>
    ) : (
      <Text tone="neutral">{compared ? t.nothing : t.unknown}</Text>
    );
  return (
    <PagedTable
      query={frozen}
      label={t.frozen}
      empty={<Empty icon={CircleCheck} title={t.allChecked} />}
      rowKey={({ kind, number }) => `${kind}:${number}`}
      columns={[
        { title: t.what, cell: (money) => <Captioned caption={sumsOf(money)}>{titleOf(money)}</Captioned> },
        { title: t.since, cell: since },
        { title: t.check, align: 'end', cell: (money) => <Verdicts money={money} /> },
      ]}
    />
  );
});

export default observer(function RestorePage(): ReactNode {
  const last = useQuery('desk.lastRestore', {});
  const toStaff = (
    <LinkButton size="small" to="/office/staff">
      {t.staff}
    </LinkButton>
  );
  return (
    <AsyncPage query={last} title={t.title}>
      {({ restore }) =>
        restore ? (
          <Page
            title={t.title}
            description={t.when(formatDateTime(restore.at), formatDateTime(restore.booksUntil))}
          >
            {restore.compared ? (
              <Notice action={toStaff}>{t.staffKept}</Notice>
            ) : (
              <Notice tone="warning" title={t.staffFirst} action={toStaff}>
                {t.staffHint}
              </Notice>
            )}
            <Card title={t.frozen} description={t.frozenHint}>
              <FrozenMoney compared={restore.compared} />
            </Card>
            <Card title={t.lost} description={restore.compared ? t.lostHint : t.unreadable}>
              {restore.compared && <LostEvents />}
            </Card>
          </Page>
        ) : (
          <Page title={t.title}>
            <Empty icon={DatabaseBackup} title={t.never} />
          </Page>
        )
      }
    </AsyncPage>
  );
});
