import Big from 'big.js';
import { Coins, History, Pause, Rss } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { trimmed, type Decimal } from '#shared/money/amount';
import type { MarketPrice } from '#shared/rates/market-calls';
import { spelled } from '#shared/rates/price-list';
import { USUAL_DECIMALS, usualUnit } from '#shared/rates/spelling';
import { call } from '../../data/client';
import { changedMeanwhile } from '../../data/edit-form';
import { useForm, type FormState } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatDigits, formatNumber, formatPercent } from '../../i18n/numbers';
import { formatDateTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Form, SubmitButton } from '../../ui/form';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { toast } from '../../ui/toast-store';
import { isNegative } from '../catalogue/amount-sign';
import { useBaseCurrency } from '../catalogue/base-currency';
import { CurrencyIcon } from '../catalogue/currency-icon';
import { ChainNotice } from './chain-notice';
import { RATE_SCALE } from './direction-terms';
import { JumpGuardCard } from './jump-guard-card';
import { MarketHistoryDialog } from './market-history-dialog';
import { MarketSourceDialog } from './market-source-dialog';
import { m, originNames } from './market-texts';
import { useOverrule } from './overrule';
import { pauseNames } from './texts';

/** By asset: what has been typed, and the row that it was typed over. */
type Drafts = Record<string, { price: Decimal; shown: MarketPrice } | undefined>;

const AssetCell = observer(function AssetCell({ asset }: { asset: string }): ReactNode {
  const rail = useRoot().catalogue.currencies.find((currency) => currency.asset === asset);
  return (
    <Row nowrap>
      {rail && <CurrencyIcon currency={rail.code} size="small" />}
      <Text strong>{asset}</Text>
    </Row>
  );
});

/** As on the price list: the tenge goes by the hundred. */
function inUsualUnit(priceOfOne: Decimal): string {
  const per = usualUnit(priceOfOne);
  const price = formatDigits(spelled(new Big(priceOfOne).times(per), USUAL_DECIMALS));
  return per === '1' ? price : m.priceFor(price, formatNumber(per));
}

const PriceCell = observer(function PriceCell({
  row,
  form,
}: {
  row: MarketPrice;
  form: FormState<Drafts>;
}): ReactNode {
  const { value: draft, error } = form.field(row.asset);
  if (row.origin !== 'typed') return inUsualUnit(row.price);
  return (
    <AmountField
      label={m.priceOf(row.asset)}
      hideLabel
      scale={RATE_SCALE}
      error={error}
      value={draft?.price ?? trimmed(row.price)}
      onChange={(price) => form.set(row.asset, { price, shown: draft?.shown ?? row })}
    />
  );
});

const OriginCell = observer(function OriginCell({ row }: { row: MarketPrice }): ReactNode {
  const { origin, source, pause } = row;
  if (origin === 'list') return <Link to="/office/price-list">{originNames.list}</Link>;
  if (!source) return originNames.typed;
  const { feed, premium } = source;
  return (
    <Row>
      {feed}
      {premium && <Badge>{(isNegative(premium) ? '' : '+') + formatPercent(premium)}</Badge>}
      {pause && (
        <Badge tone="warning" icon={Pause}>
          {pauseNames[pause]}
        </Badge>
      )}
    </Row>
  );
});

function actionsCell(row: MarketPrice): ReactNode {
  const { asset } = row;
  return (
    <Row justify="end" gap={0.5} nowrap>
      <IconButton
        icon={Rss}
        size="small"
        label={m.sourceOf(asset)}
        onPress={() => modal.open(<MarketSourceDialog price={row} />)}
      />
      <IconButton
        icon={History}
        size="small"
        label={m.historyOf(asset)}
        onPress={() => modal.open(<MarketHistoryDialog asset={asset} />)}
      />
    </Row>
  );
}

const PricesForm = observer(function PricesForm({
  rows,
  onSaved,
}: {
  rows: MarketPrice[];
  onSaved: (saved: MarketPrice[]) => void;
}): ReactNode {
  const base = useBaseCurrency();
  const overrule = useOverrule();
  const draftsIn = (values: Drafts): NonNullable<Drafts[string]>[] =>
    Object.values(values).filter((draft) => draft !== undefined);
  const form: FormState<Drafts> = useForm<Drafts>({
    initial: {},
    validate: (values) =>
      Object.fromEntries(
        draftsIn(values).map(({ price, shown }) => [shown.asset, !(Number(price) > 0) && m.aboveZero]),
      ),
    async submit(values) {
      const prices = draftsIn(values).map((draft) => ({ asset: draft.shown.asset, ...draft }));
      try {
        onSaved(
          await overrule.send(values, (consent) =>
            call('office.setMarketPrices', { body: { prices, ...consent } }),
          ),
        );
        form.reset({});
      } catch (thrown) {
        // The colleague's price takes the place of what was typed over the old one.
        const current = changedMeanwhile(thrown, { asset: '' });
        if (current) form.reset({ ...form.values, [current.asset]: undefined });
        throw thrown;
      }
    },
  });
  return (
    <Form form={form} onDone={() => toast.success(common.saved)}>
      {overrule.box(form.values)}
      <Table
        label={m.title}
        rows={rows}
        rowKey={({ asset }) => asset}
        columns={[
          { title: m.asset, cell: ({ asset }) => <AssetCell asset={asset} /> },
          { title: m.priceIn(base), cell: (row) => <PriceCell {...{ row, form }} /> },
          { title: m.origin, cell: (row) => <OriginCell row={row} /> },
          {
            title: m.moved,
            cell: ({ movedAt }) => <Text tone="neutral">{movedAt ? formatDateTime(movedAt) : '—'}</Text>,
          },
          { title: common.edit, hideTitle: true, align: 'end', cell: actionsCell },
        ]}
      />
      {draftsIn(form.values).length > 0 && (
        <Row justify="end">
          <SubmitButton>{common.save}</SubmitButton>
        </Row>
      )}
    </Form>
  );
});

export default observer(function MarketPage(): ReactNode {
  const prices = useQuery('office.marketPrices', {}, { topics: ['market', 'catalogue'] });
  return (
    <Page title={m.title} description={m.description}>
      <ChainNotice />
      <Card>
        <Async query={prices} empty={<Empty icon={Coins} title={m.none} />}>
          {(rows) => <PricesForm rows={rows} onSaved={(saved) => prices.set(saved)} />}
        </Async>
      </Card>
      <JumpGuardCard />
    </Page>
  );
});
