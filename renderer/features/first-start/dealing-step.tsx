import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { FoundingDraft } from '#shared/first-start/calls';
import { BASE_SCALE } from '#shared/money/amount';
import { firstPrices } from '#shared/rates/first-prices';
import { rateAt } from '#shared/rates/price-list';
import { offeredRate, type Rate } from '#shared/rates/pricing';
import type { Currency, Pair } from '#shared/rates/schemas';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { formatRate } from '../../i18n/numbers';
import { AmountField } from '../../ui/amount-field';
import { Grid } from '../../ui/layout';
import { DirectionsField, firstDirections } from './directions-field';
import { chosenCurrencies, Step, type StepProps } from './step';
import { t } from './texts';
import styles from './first-start.module.css';

const MAX_MARGIN = 50;
/** Roughly how many units a dollar buys, where that is far from one. The suggested sums are scaled by it. */
const perDollar: [units: number, assets: string][] = [
  [10, 'CNY CZK HKD MDL TJS'],
  [50, 'TRY UAH THB EGP'],
  [100, 'RUB KGS INR JPY RSD'],
  [500, 'KZT AMD HUF'],
  [1000, 'KRW'],
  [10_000, 'UZS IDR VND'],
];

function usualSums(base: string): Record<'min' | 'max' | 'idThreshold', string> {
  const [units = 1] = perDollar.find(([, assets]) => assets.split(' ').includes(base)) ?? [];
  return { min: String(units * 10), max: String(units * 10_000), idThreshold: String(units * 10_000) };
}

type RateField = `bookRates.${string}`;
type Values = Record<'margin' | 'min' | 'max' | 'idThreshold' | RateField, string> & { directions: Pair[] };

const rateField = (asset: string): RateField => `bookRates.${asset}`;

/** The rates at which the office buys and sells an asset. Cash for cash goes by the price list. */
function firstRates(price: string, margin: string, isListed: boolean): [buy: Rate, sell: Rate] {
  if (!isListed)
    return [
      offeredRate({ in: '1', out: price }, margin, '0'),
      offeredRate({ in: price, out: '1' }, margin, '0'),
    ];
  const { per, buy, sell } = firstPrices(price, margin);
  return [rateAt({ side: 'buy', per }, buy), rateAt({ side: 'sell', per }, sell)];
}

/** What customers will see. A rate typed upside down or with a zero too many shows here. */
function pricesOf(asset: string, base: string, currencies: Currency[], values: Values): ReactNode {
  const price = values[rateField(asset)];
  if (!price || Number(price) === 0 || Number(values.margin) > MAX_MARGIN) return undefined;
  const isListed = [asset, base].every((one) =>
    currencies.some((held) => held.kind === 'cash' && held.asset === one),
  );
  const [buy, sell] = firstRates(price, values.margin || '0', isListed);
  if (Number(buy.out) === 0) return undefined;
  return (
    <>
      {t.dealing.buy(formatRate(buy, { asset }, { asset: base }, base))}
      <br />
      {t.dealing.sell(formatRate(sell, { asset: base }, { asset }, base))}
    </>
  );
}

export const DealingStep = observer(function DealingStep({ draft, save, back }: StepProps): ReactNode {
  const base = draft.office?.baseCurrency ?? '';
  const currencies = chosenCurrencies(draft);
  const assets = [...new Set(currencies.map(({ asset }) => asset))].filter((asset) => asset !== base);
  const form = useForm<Values>({
    initial: {
      margin: '1.5',
      ...usualSums(base),
      ...draft.dealing,
      directions: firstDirections(currencies, draft.dealing?.directions),
      ...Object.fromEntries(assets.map((asset) => [rateField(asset), draft.bookRates?.[asset] ?? ''])),
    },
    required: [...assets.map(rateField), 'margin', 'min', 'max', 'idThreshold'],
    validate: (values) => ({
      ...Object.fromEntries(
        assets.map(rateField).map((name) => [name, Number(values[name]) === 0 && common.aboveZero]),
      ),
      margin: Number(values.margin) > MAX_MARGIN && t.dealing.maxMargin,
      max: new Big(values.max || 0).lte(values.min || 0) && t.dealing.belowMin,
      directions: values.directions.length === 0 && t.dealing.none,
    }),
    submit: (values) => save(answersOf(values)),
  });
  function answersOf({ directions, margin, min, max, idThreshold, ...rates }: Values): FoundingDraft {
    return {
      bookRates: Object.fromEntries(assets.map((asset) => [asset, rates[rateField(asset)] ?? ''])),
      dealing: { directions, margin, min, max, idThreshold },
    };
  }
  return (
    <Step name="dealing" form={form} back={back && (() => back(answersOf(form.values)))}>
      <div className={styles.rates}>
        {assets.map((asset, index) => (
          <AmountField
            key={asset}
            label={t.dealing.worth(asset)}
            hint={pricesOf(asset, base, currencies, form.values)}
            scale={10}
            unit={base}
            autoFocus={index === 0}
            {...form.field(rateField(asset))}
          />
        ))}
      </div>
      <Grid columns={3} align="start">
        <AmountField
          label={t.dealing.margin}
          scale={2}
          unit="%"
          autoFocus={assets.length === 0}
          {...form.field('margin', 'dealing.margin')}
        />
        <AmountField
          label={t.dealing.min}
          scale={BASE_SCALE}
          unit={base}
          {...form.field('min', 'dealing.min')}
        />
        <AmountField
          label={t.dealing.max}
          scale={BASE_SCALE}
          unit={base}
          {...form.field('max', 'dealing.max')}
        />
      </Grid>
      <AmountField
        label={t.dealing.idThreshold}
        hint={t.dealing.idThresholdHint}
        scale={BASE_SCALE}
        unit={base}
        {...form.field('idThreshold', 'dealing.idThreshold')}
      />
      <DirectionsField currencies={currencies} {...form.field('directions', 'dealing.directions')} />
    </Step>
  );
});
