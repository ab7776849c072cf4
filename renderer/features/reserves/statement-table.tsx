import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Page } from '#shared/api/fields';
import type { StatementLine } from '#shared/reserves/calls';
import type { Query } from '../../data/query';
import { common } from '../../i18n/common';
import { Captioned } from '../../ui/captioned';
import { Empty } from '../../ui/empty';
import { Moment } from '../../ui/moment';
import { PagedTable } from '../../ui/paged-table';
import type { Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { isNegative } from '../catalogue/amount-sign';
import { Money } from '../catalogue/money';
import { entryNames, t } from './reserve-texts';

interface Props {
  query: Query<Page<StatementLine>>;
  currency: string;
  /** Names a line's account, where the statement covers several. */
  accountOf?: (id: StatementLine['accountId']) => string;
}

function columnsFor({ currency, accountOf }: Props): Column<StatementLine>[] {
  return [
    { title: common.date, cell: ({ at }) => <Moment at={at} /> },
    {
      title: t.entry,
      cell: ({ kind, claim, note, actor, accountId }) => (
        <Captioned caption={[accountOf?.(accountId), note, actor].filter(Boolean).join(' · ')}>
          {entryNames[kind] ?? kind}
          {claim && ' · '}
          {claim && (
            <Text nowrap>
              <Link to={`/desk/claims/${claim.uuid}`}>{common.claim(claim.number)}</Link>
            </Text>
          )}
        </Captioned>
      ),
    },
    {
      title: common.amount,
      align: 'end',
      cell: ({ amount }) => (
        <Text tone={isNegative(amount) ? undefined : 'success'}>
          <Money amount={amount} currency={currency} signed />
        </Text>
      ),
    },
    {
      title: t.balance,
      align: 'end',
      cell: ({ balanceAfter }) => <Money amount={balanceAfter} currency={currency} />,
    },
  ];
}

export const StatementTable = observer(function StatementTable(props: Props): ReactNode {
  return (
    <PagedTable
      query={props.query}
      empty={<Empty title={t.noEntries} />}
      notFound={<Empty title={t.noCurrency} />}
      label={t.entries}
      rowKey={({ id }) => id}
      columns={columnsFor(props)}
    />
  );
});
