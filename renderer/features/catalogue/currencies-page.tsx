import Big from 'big.js';
import { ChevronDown, ChevronUp, Plus } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { OfficeCurrency } from '#shared/catalogue/currency-calls';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { formatPrice } from '../../i18n/numbers';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { Button, IconButton, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { formatAccount } from '../../ui/requisite-mask';
import { Table, type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { BaseMoney } from './base-money';
import { CurrencyDialog } from './currency-dialog';
import { CurrencyLabel } from './currency-icon';
import { t } from './currency-texts';

/**
 * How far a market price may be from a direction's own rate. This is about one margin: with a larger gap, the error
 * in reported earnings is as large as the earnings.
 */
const DRIFT = '0.01';

const Warnings = observer(function Warnings({ all }: { all: OfficeCurrency[] }): ReactNode {
  const unpayable = all.filter(({ cannotBePaidIn }) => cannotBePaidIn);
  const drifted = [...new Map(all.map((currency) => [currency.asset, currency])).values()].flatMap(
    ({ dealtRate, ...currency }) =>
      dealtRate && new Big(dealtRate).div(currency.bookRate).minus(1).abs().gt(DRIFT)
        ? [{ currency, dealtRate }]
        : [],
  );
  const moves = drifted.map(
    ({ currency, dealtRate }) =>
      `${currency.asset} ${formatPrice(currency.bookRate)} → ${formatPrice(dealtRate)}`,
  );
  return (
    <>
      {unpayable.length > 0 && (
        <Notice tone="danger" title={t.unpayable(unpayable.map(nameOf).join(', '))}>
          {t.unpayableHint}
        </Notice>
      )}
      {drifted.length > 0 && (
        <Notice
          tone="warning"
          title={t.drifted}
          action={
            <LinkButton size="small" to="/office/market">
              {t.toMarket}
            </LinkButton>
          }
        >
          {t.driftedHint(moves.join('; '))}
        </Notice>
      )}
    </>
  );
});

function depositCell({ requisite, depositAccounts, cannotBePaidIn }: OfficeCurrency): ReactNode {
  const [first, ...others] = depositAccounts.filter(({ enabled, frozen }) => enabled && !frozen);
  if (!requisite) return <Text tone="neutral">{t.atTheTill}</Text>;
  if (!first) return <Badge tone={cannotBePaidIn ? 'danger' : 'neutral'}>{t.noDeposits}</Badge>;
  return (
    <Row nowrap>
      <Text mono truncate>
        {formatAccount(requisite, first.account)}
      </Text>
      {others.length > 0 && <Badge>+{others.length}</Badge>}
    </Row>
  );
}

function columnsFor(all: OfficeCurrency[]): Column<OfficeCurrency>[] {
  const mover = (currency: OfficeCurrency, by: 1 | -1): ReactNode => {
    const working = all.filter(({ archived }) => !archived);
    const neighbour = working[working.indexOf(currency) + by];
    const position = neighbour ? all.indexOf(neighbour) : 0;
    return (
      <IconButton
        icon={by < 0 ? ChevronUp : ChevronDown}
        label={(by < 0 ? t.up : t.down)(nameOf(currency))}
        size="small"
        isDisabled={!neighbour}
        onPress={() => call('office.moveCurrency', { params: { code: currency.code }, body: { position } })}
      />
    );
  };
  return [
    {
      title: common.currency,
      cell: (currency) => <CurrencyLabel currency={currency} />,
    },
    { title: t.code, cell: ({ code }) => <Text tone="neutral">{code}</Text> },
    { title: t.bookRate, align: 'end', cell: ({ bookRate }) => <BaseMoney amount={bookRate} /> },
    { title: t.deposits, cell: depositCell },
    {
      title: t.position,
      hideTitle: true,
      align: 'end',
      cell: (currency) => (
        <Row gap={0} justify="end" nowrap>
          {mover(currency, -1)}
          {mover(currency, 1)}
        </Row>
      ),
    },
  ];
}

export default observer(function CurrenciesPage(): ReactNode {
  const currencies = useQuery('office.currencies', {}, { topics: ['catalogue', 'rates'] });
  const { data } = currencies;
  const archive = data?.filter(({ archived }) => archived) ?? [];
  return (
    <Page
      title={t.title}
      description={t.description}
      actions={
        data && (
          <Button variant="primary" icon={Plus} onPress={() => modal.open(<CurrencyDialog all={data} />)}>
            {t.add}
          </Button>
        )
      }
    >
      {data && <Warnings all={data} />}
      <Card>
        <Async query={currencies}>
          {(all) => (
            <Table
              label={t.title}
              rows={all.filter(({ archived }) => !archived)}
              rowKey={({ code }) => code}
              rowLink={({ code }) => `/office/currencies/${code}`}
              columns={columnsFor(all)}
            />
          )}
        </Async>
      </Card>
      {archive.length > 0 && (
        <Card title={t.archive}>
          <Table
            label={t.archive}
            rows={archive}
            rowKey={({ code }) => code}
            rowLink={({ code }) => `/office/currencies/${code}`}
            columns={columnsFor(archive).slice(0, 2)}
          />
        </Card>
      )}
    </Page>
  );
});
