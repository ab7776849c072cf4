import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Stock } from '#shared/reserves/calls';
import type { Query } from '../../data/query';
import { common } from '../../i18n/common';
import { Async } from '../../ui/async';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Row } from '../../ui/layout';
import { Table } from '../../ui/table';
import { Money } from '../catalogue/money';
import { LevelBadge, Place, statementPath } from '../reserves/place';
import { t } from './texts';

const MOST_SHOWN = 10;

function shortestFirst(stocks: Stock[]): Stock[] {
  const rank = ({ level }: Stock): number => ['overdrawn', 'empty', 'low', 'enough'].indexOf(level);
  return stocks.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_SHOWN);
}

export const ReservesCard = observer(function ReservesCard({
  stocks,
}: {
  stocks: Query<Stock[]>;
}): ReactNode {
  return (
    <Card
      title={t.reserves}
      actions={
        <LinkButton to="/office/reserves" size="small">
          {t.allReserves}
        </LinkButton>
      }
    >
      <Async query={stocks}>
        {(all) => (
          <Table
            label={t.reserves}
            rows={shortestFirst(all)}
            rowKey={statementPath}
            rowLink={statementPath}
            columns={[
              { title: common.currency, cell: (stock) => <Place {...stock} /> },
              {
                title: t.available,
                align: 'end',
                cell: ({ available, currency, level }) => (
                  <Row justify="end" nowrap>
                    <LevelBadge level={level} />
                    <Money amount={available} currency={currency} />
                  </Row>
                ),
              },
            ]}
          />
        )}
      </Async>
    </Card>
  );
});
