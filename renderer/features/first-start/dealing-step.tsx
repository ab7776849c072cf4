import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { FoundingDraft } from '#shared/first-start/calls';
import { offeredRate } from '#shared/rates/pricing';
import type { Currency, Pair } from '#shared/rates/schemas';
import { useForm } from '../../data/form-state';
import { nameOf } from '../../i18n/language';
import { formatRate } from '../../i18n/numbers';
import { AmountField } from '../../ui/amount-field';
import { Checkbox } from '../../ui/checkbox';
import { Grid, Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Text } from '../../ui/text';
import { chosenCurrencies, Group, Step, toggled, type StepProps } from './step';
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

type Values = Record<'margin' | 'min' | 'max' | 'idThreshold', string> & { keys: string[] };

const keyOf = ({ from, to }: Pair): string => `${from}/${to}`;

/** What customers will see. A rate typed upside down or with a zero too many shows here. */
function rateText(
  { bookRates, office }: FoundingDraft,
  from: Currency,
  to: Currency,
  margin: string,
): string {
  const rate = { in: bookRates?.[to.asset] ?? '1', out: bookRates?.[from.asset] ?? '1' };
  return formatRate(
    offeredRate(rate, Number(margin) <= MAX_MARGIN ? margin || '0' : '0', '0'),
    from,
    to,
    office?.baseCurrency,
  );
}

export const DealingStep = observer(function DealingStep({ draft, save, back }: StepProps): ReactNode {
  const base = draft.office?.baseCurrency ?? '';
  const currencies = chosenCurrencies(draft);
  const pairsWhere = (test: (from: Currency, to: Currency) => boolean): Pair[] =>
    currencies.flatMap((from) =>
      currencies
        .filter((to) => to !== from && test(from, to))
        .map((to) => ({ from: from.code, to: to.code })),
    );
  const { directions = [], margin = '1.5', ...limits } = draft.dealing ?? {};

  // A currency that was chosen after this step was last seen starts like any other: with all its directions.
  const seen = new Set(directions.flatMap(({ from, to }) => [from, to]));
  const kept = new Set(directions.map(keyOf));
  const ticked = pairsWhere((from, to) =>
    seen.has(from.code) && seen.has(to.code)
      ? kept.has(keyOf({ from: from.code, to: to.code }))
      : from.asset !== to.asset,
  );
  const form = useForm<Values>({
    initial: { margin, ...usualSums(base), ...limits, keys: ticked.map(keyOf) },
    required: ['margin', 'min', 'max', 'idThreshold'],
    validate: (values) => ({
      margin: Number(values.margin) > MAX_MARGIN && t.dealing.maxMargin,
      max: new Big(values.max || 0).lte(values.min || 0) && t.dealing.belowMin,
      keys: values.keys.length === 0 && t.dealing.none,
    }),
    submit: (values) => save(answersOf(values)),
  });
  function answersOf({ keys, ...terms }: Values): FoundingDraft {
    const chosen = pairsWhere(() => true).filter((pair) => keys.includes(keyOf(pair)));
    return { dealing: { ...terms, directions: chosen } };
  }
  const { value: keys, onChange, error } = form.field('keys', 'dealing.directions');
  return (
    <Step name="dealing" form={form} back={back && (() => back(answersOf(form.values)))}>
      <Grid columns={3} align="start">
        <AmountField
          label={t.dealing.margin}
          scale={2}
          unit="%"
          autoFocus
          {...form.field('margin', 'dealing.margin')}
        />
        <AmountField label={t.dealing.min} scale={2} unit={base} {...form.field('min', 'dealing.min')} />
        <AmountField label={t.dealing.max} scale={2} unit={base} {...form.field('max', 'dealing.max')} />
      </Grid>
      <AmountField
        label={t.dealing.idThreshold}
        hint={t.dealing.idThresholdHint}
        scale={2}
        unit={base}
        {...form.field('idThreshold', 'dealing.idThreshold')}
      />
      {currencies.map((from) => (
        <Group key={from.code} legend={t.dealing.gives(nameOf(from))}>
          <div className={styles.options}>
            {currencies
              .filter((to) => to !== from)
              .map((to) => {
                const key = keyOf({ from: from.code, to: to.code });
                const label = (
                  <Stack gap={0}>
                    {nameOf(to)}
                    <Text tone="neutral" size="small">
                      {rateText(draft, from, to, form.values.margin)}
                    </Text>
                  </Stack>
                );
                return (
                  <Checkbox
                    key={key}
                    label={label}
                    value={keys.includes(key)}
                    onChange={(on) => onChange(toggled(keys, key, on))}
                  />
                );
              })}
          </div>
        </Group>
      ))}
      {error && <Notice tone="danger">{error}</Notice>}
    </Step>
  );
});
