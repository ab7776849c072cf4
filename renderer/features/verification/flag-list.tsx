import { Flag as FlagIcon } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Flag } from '#shared/verification/gate-calls';
import { usePageParam } from '../../data/address';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { Permitted } from '../../stores/permitted';
import { Async } from '../../ui/async';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Empty } from '../../ui/empty';
import { Fact, Facts } from '../../ui/facts';
import { Row, Stack } from '../../ui/layout';
import { Moment } from '../../ui/moment';
import { Pager } from '../../ui/pager';
import { Table } from '../../ui/table';
import { BlockFlags, useBlockFlags } from '../blocks/flag-cards';
import { BaseMoney } from '../catalogue/base-money';
import { t } from './gate-texts';

function review({ id, total }: Flag): void {
  askToConfirm({
    title: t.review,
    description: t.reviewHint,
    submitLabel: t.review,
    withReason: true,
    run: (reason) => call('desk.reviewFlag', { params: { id }, body: { reason, total } }),
  });
}

const FlagCard = observer(function FlagCard({ flag }: { flag: Flag }): ReactNode {
  return (
    <Card
      title={t.cause[flag.cause]}
      description={t.causeHint[flag.cause]}
      actions={
        <Row>
          {flag.customerId !== null && (
            <LinkButton to={`/desk/customers/${flag.customerId}`}>{t.customer}</LinkButton>
          )}
          <Permitted to="supervise">
            <Button onPress={() => review(flag)}>{t.review}</Button>
          </Permitted>
        </Row>
      }
    >
      <Table
        label={t.cause[flag.cause]}
        rows={flag.parts}
        rowKey={({ claim, deal }) => claim?.uuid ?? `deal ${deal?.id}`}
        rowLink={({ claim, deal }) =>
          claim ? `/desk/claims/${claim.uuid}` : `/desk/shifts/${deal?.shiftId}`
        }
        columns={[
          {
            title: t.exchange,
            cell: ({ claim, deal }) => (claim ? common.claim(claim.number) : deal && t.dealAt(deal.till)),
          },
          { title: common.date, cell: ({ at }) => <Moment at={at} /> },
          { title: common.amount, align: 'end', cell: ({ value }) => <BaseMoney amount={value} /> },
        ]}
      />
      <Facts>
        <Fact label={t.total}>
          <BaseMoney amount={flag.total} />
        </Fact>
        <Fact label={t.threshold}>
          <BaseMoney amount={flag.threshold} />
        </Fact>
      </Facts>
    </Card>
  );
});

export const FlagList = observer(function FlagList(): ReactNode {
  const [page, setPage] = usePageParam();
  const flags = useQuery('desk.flags', { query: { page } }, { topics: ['verification'] });
  const listed = useBlockFlags();
  const none = (
    <Card>
      <Empty icon={FlagIcon} title={t.noFlags}>
        {t.noFlagsHint}
      </Empty>
    </Card>
  );
  return (
    <Stack>
      {listed && <BlockFlags {...listed} />}
      <Async query={flags} empty={!listed?.count && none}>
        {({ count, results }) => (
          <>
            {results.map((flag) => (
              <FlagCard key={flag.id} flag={flag} />
            ))}
            <Pager count={count} page={page} onChange={setPage} />
          </>
        )}
      </Async>
    </Stack>
  );
});
