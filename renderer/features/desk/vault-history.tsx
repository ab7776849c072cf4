import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { Branch } from '#shared/rates/schemas';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatDateTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { PagedTable } from '../../ui/paged-table';
import { Text } from '../../ui/text';
import { isZero } from '../catalogue/amount-sign';
import { Difference } from './count-table';
import { PaperDialog } from './paper-dialog';
import type { Paper } from './papers';
import { words } from './slip-texts';
import { t as desk } from './texts';
import { routeOf, sumsOf, toneOf } from './transit-summary';
import { t as transits } from './transit-texts';
import { countPaper, waybillPaper } from './vault-slips';
import { t } from './vault-texts';
import styles from './documents-table.module.css';

const SIZE = 5;

function Opener({ title, paper, children }: { title: string; paper: Paper; children: string }): ReactNode {
  return (
    <div className={styles.opener}>
      <Button
        size="small"
        variant="quiet"
        onPress={() => modal.open(<PaperDialog title={title} paper={paper} />)}
      >
        <Text nowrap>{children}</Text>
      </Button>
    </div>
  );
}

export const ShipmentsCard = observer(function ShipmentsCard({ branch }: { branch: Branch }): ReactNode {
  const { catalogue } = useRoot();
  const [page, setPage] = useState(1);
  const input = { params: { id: branch.id }, query: { page, size: SIZE } };
  return (
    <Card title={t.shipments}>
      <PagedTable
        query={useQuery('office.shipments', input, { topics: ['till'] })}
        empty={<Text tone="neutral">{t.noShipments}</Text>}
        paging={[page, setPage]}
        size={SIZE}
        label={t.shipments}
        rowKey={({ id }) => id}
        columns={[
          {
            title: desk.document,
            cell: (shipment) => (
              <Opener title={t.waybill(shipment.id)} paper={waybillPaper(shipment, catalogue)}>
                {desk.number(shipment.id)}
              </Opener>
            ),
          },
          {
            title: t.route,
            cell: (shipment) => (
              <Captioned caption={formatDateTime(shipment.sentAt, branch.timeZone)}>
                {routeOf(shipment, catalogue)}
              </Captioned>
            ),
          },
          { title: common.amount, cell: ({ cash }) => sumsOf(cash, catalogue) },
          {
            title: common.status,
            cell: (shipment) => (
              <Badge tone={toneOf(shipment)}>
                {shipment.cash.some(({ missing }) => missing)
                  ? words.shortage
                  : transits.state[shipment.state]}
              </Badge>
            ),
          },
        ]}
      />
    </Card>
  );
});

export const CountsCard = observer(function CountsCard({ branch }: { branch: Branch }): ReactNode {
  const { catalogue } = useRoot();
  const [page, setPage] = useState(1);
  const input = { params: { id: branch.id }, query: { page, size: SIZE } };
  return (
    <Card title={t.counts}>
      <PagedTable
        query={useQuery('office.vaultCounts', input, { topics: ['till'] })}
        empty={<Text tone="neutral">{t.noCounts}</Text>}
        paging={[page, setPage]}
        size={SIZE}
        label={t.counts}
        rowKey={({ id }) => id}
        columns={[
          {
            title: common.date,
            cell: (row) => (
              <Opener title={t.vaultCount} paper={countPaper(row, catalogue)}>
                {formatDateTime(row.at, branch.timeZone)}
              </Opener>
            ),
          },
          {
            title: t.countedBy,
            cell: ({ countedBy }) => <Text truncate>{countedBy.name ?? countedBy.email}</Text>,
          },
          {
            title: words.difference,
            align: 'end',
            cell({ lines }) {
              const gaps = lines.filter(({ difference }) => !isZero(difference));
              return (
                <Row justify="end">
                  {gaps.length === 0 && <Text tone="neutral">{desk.noDifference}</Text>}
                  {gaps.map((line) => (
                    <Difference key={line.currency} {...line} />
                  ))}
                </Row>
              );
            },
          },
        ]}
      />
    </Card>
  );
});
