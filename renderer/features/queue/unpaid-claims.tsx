import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { MAX_RELEASED_AT_ONCE, type UnpaidClaim, type UnpaidPool } from '#shared/claims/unpaid-calls';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Checkbox } from '../../ui/checkbox';
import { askToConfirm } from '../../ui/confirm';
import { Row } from '../../ui/layout';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { toast } from '../../ui/toast-store';
import { toggled } from '../../ui/toggled';
import { Money } from '../catalogue/money';
import { Age, StatusCell } from './queue-cells';
import { t as queue } from './texts';
import { t } from './unpaid-texts';

interface Props {
  pool: UnpaidPool;
  title: string;
  /** Told the numbers of the claims that a release left alone. */
  onKept: (numbers: number[]) => void;
}

/** A tick is for a claim as it stood, so one that is reported paid afterwards loses it. */
const tickOf = ({ uuid, status }: UnpaidClaim): string => `${uuid} ${status}`;
const canGo = ({ frozen, takenBy }: UnpaidClaim): boolean => !frozen && !takenBy;

export const UnpaidClaims = observer(function UnpaidClaims({ pool, title, onKept }: Props): ReactNode {
  const { catalogue } = useRoot();
  const { currency, branchId } = pool;
  const claims = useQuery(
    'desk.unpaidClaims',
    { query: { currency, branchId: branchId ?? undefined, size: MAX_RELEASED_AT_ONCE } },
    { topics: ['queue'] },
  );
  const [ticks, setTicks] = useState<string[]>([]);
  const { count = 0, results = [] } = claims.data ?? {};
  const chosen = results.filter((claim) => canGo(claim) && ticks.includes(tickOf(claim)));
  const idle = results.filter((claim) => canGo(claim) && claim.status === 'awaiting_payment');

  function askToRelease(): void {
    const sum = chosen.reduce((total, { get }) => total.plus(get), new Big(0));
    askToConfirm({
      title: t.releaseTitle(chosen.length, catalogue.money(sum.toFixed(), currency)),
      description: t.releaseHint,
      submitLabel: t.release,
      dismissLabel: common.close,
      danger: true,
      async run(_reason, send) {
        const body = { claims: chosen.map(({ uuid, status }) => ({ uuid, status })) };
        const { released, kept } = await send('desk.releaseUnpaid', { body });
        if (released.length > 0) toast.success(t.released(released.length));
        onKept(kept);
      },
    });
  }

  const tickCell = (claim: UnpaidClaim): ReactNode => (
    <Checkbox
      label={t.tickClaim(claim.number)}
      hideLabel
      disabled={!canGo(claim)}
      value={chosen.includes(claim)}
      onChange={(on) => setTicks(toggled(chosen, claim, on).map(tickOf))}
    />
  );

  return (
    <Card title={title} description={count > results.length ? t.largest(results.length) : undefined}>
      <Row justify="space-between">
        <Checkbox
          label={t.tickAll}
          disabled={idle.length === 0}
          value={idle.length > 0 && idle.every((claim) => chosen.includes(claim))}
          onChange={(on) => setTicks(on ? idle.map(tickOf) : [])}
        />
        <Button variant="primary" isDisabled={chosen.length === 0} onPress={askToRelease}>
          {t.release}
        </Button>
      </Row>
      <Async query={claims}>
        {() => (
          <Table
            label={title}
            rows={results}
            rowKey={({ uuid }) => uuid}
            columns={[
              { title: t.tick, hideTitle: true, cell: tickCell },
              {
                title: queue.number,
                cell: ({ uuid, number }) => <Link to={`/desk/claims/${uuid}`}>{number}</Link>,
              },
              { title: queue.age, cell: (claim) => <Age claim={claim} /> },
              { title: common.status, cell: (claim) => <StatusCell claim={claim} /> },
              {
                title: common.customer,
                cell: ({ email, address }) => (
                  <Captioned caption={address}>
                    <Text truncate>{email}</Text>
                  </Captioned>
                ),
              },
              { title: t.held, align: 'end', cell: ({ get }) => <Money amount={get} currency={currency} /> },
            ]}
          />
        )}
      </Async>
    </Card>
  );
});
