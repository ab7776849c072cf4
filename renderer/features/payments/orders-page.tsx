import Big from 'big.js';
import { FileDown } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { BankPayout, NewOrders } from '#shared/payments/order-calls';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatDateTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Checkbox } from '../../ui/checkbox';
import { askToConfirm } from '../../ui/confirm';
import { Empty } from '../../ui/empty';
import { Grid, Row } from '../../ui/layout';
import { Page } from '../../ui/page';
import { formatAccount } from '../../ui/requisite-mask';
import { saveFile } from '../../ui/save-file';
import { Select } from '../../ui/select';
import { Table, type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { currencyName } from '../catalogue/currency-name';
import { PayerField } from '../reserves/account-field';
import { t } from './order-texts';

type Format = NewOrders['format'];

const formatNames: Record<Format, string> = {
  'pain.001': 'ISO 20022 (pain.001)',
  xlsx: 'Excel (XLSX)',
  csv: 'CSV',
};

const Standing = observer(function Standing({ payout }: { payout: BankPayout }): ReactNode {
  if (payout.needsSecondPerson) return <Badge tone="warning">{t.needsSecondPerson}</Badge>;
  if (payout.needsLook) return <Badge tone="danger">{t.needsLook}</Badge>;
  if (payout.order) return <Badge tone="warning">{t.saved(formatDateTime(payout.order.at))}</Badge>;
  return <Badge tone={payout.taken ? 'info' : 'neutral'}>{payout.taken ? t.yours : t.free}</Badge>;
});

async function takeAndSave(payouts: BankPayout[], accountId: number, format: Format): Promise<void> {
  for (const { uuid, taken } of payouts) if (!taken) await call('desk.take', { params: { uuid }, body: {} });
  const claims = payouts.map(({ uuid, amount, payout, order }) => ({
    uuid,
    seen: { amount, ...payout },
    savedAt: order?.at,
  }));
  await saveFile(await call('desk.saveOrders', { body: { accountId, format, claims } }));
}

const CurrencyOrders = observer(function CurrencyOrders({
  code,
  payouts,
}: {
  code: string;
  payouts: BankPayout[];
}): ReactNode {
  const { catalogue } = useRoot();
  const currency = catalogue.currency(code);
  const [accountId, setAccountId] = useState<number | null>(null);
  const isIban = currency?.requisite === 'iban';
  const formats: Format[] = isIban ? ['pain.001', 'xlsx', 'csv'] : ['xlsx', 'csv'];
  const [format, setFormat] = useState<Format>(isIban ? 'pain.001' : 'xlsx');

  // A tick holds until the payout is next saved, so a saved one is never left ticked.
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const tickOf = ({ uuid, order }: BankPayout): string => `${uuid} ${order?.at}`;
  const isChosen = (payout: BankPayout): boolean =>
    !payout.needsLook && (ticks[tickOf(payout)] ?? !payout.order);
  const chosen = payouts.filter(isChosen);
  const total = chosen.reduce((all, { amount }) => all.plus(amount), new Big(0)).toFixed();

  function save(): Promise<void> | void {
    if (!accountId) return;
    const run = (): Promise<void> => takeAndSave(chosen, accountId, format);
    const again = chosen.filter(({ order }) => order).map(({ number }) => number);
    if (again.length === 0) return run();
    askToConfirm({
      title: t.againTitle,
      description: t.again(again.join(', ')),
      submitLabel: t.notSent,
      danger: true,
      run,
    });
  }

  const columns: Column<BankPayout>[] = [
    {
      title: t.claim,
      cell: (payout) => (
        <Row nowrap>
          <Checkbox
            label={common.claim(payout.number)}
            hideLabel
            disabled={payout.needsLook}
            value={isChosen(payout)}
            onChange={(on) => setTicks({ ...ticks, [tickOf(payout)]: on })}
          />
          <Link to={`/desk/claims/${payout.uuid}`}>{common.claim(payout.number)}</Link>
        </Row>
      ),
    },
    {
      title: t.payee,
      cell: ({ payout: { account, holder, memo } }) =>
        [formatAccount(currency?.requisite, account), holder, memo].filter(Boolean).join(' · '),
    },
    { title: common.status, cell: (payout) => <Standing payout={payout} /> },
    { title: common.amount, align: 'end', cell: ({ amount }) => catalogue.money(amount, code) },
  ];
  return (
    <Card title={currencyName(catalogue, code)} description={t.how}>
      <Table
        label={currencyName(catalogue, code)}
        columns={columns}
        rows={payouts}
        rowKey={({ uuid }) => uuid}
      />
      <Grid columns={2} align="start">
        <PayerField currency={code} sending={total} value={accountId} onChange={setAccountId} />
        <Select
          label={t.format}
          options={formats.map((value) => ({ value, label: formatNames[value] }))}
          value={format}
          onChange={setFormat}
        />
      </Grid>
      <Row>
        <Button
          variant="primary"
          icon={FileDown}
          isDisabled={chosen.length === 0 || !accountId}
          onPress={save}
        >
          {t.save}
        </Button>
        {chosen.length > 0 && <Text strong>{t.total(chosen.length, catalogue.money(total, code))}</Text>}
      </Row>
    </Card>
  );
});

export default observer(function OrdersPage(): ReactNode {
  const payouts = useQuery('desk.bankPayouts', {}, { topics: ['queue'] });
  return (
    <Page title={t.title} back={{ to: '/desk', label: t.back }}>
      <Async query={payouts} empty={<Empty title={t.none}>{t.noneHint}</Empty>}>
        {(all) =>
          [...new Set(all.map(({ currency }) => currency))]
            .sort()
            .map((code) => (
              <CurrencyOrders
                key={code}
                code={code}
                payouts={all.filter(({ currency }) => currency === code)}
              />
            ))
        }
      </Async>
    </Page>
  );
});
