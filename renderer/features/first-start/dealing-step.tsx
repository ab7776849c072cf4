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
/**
 * Default limits, worth about 10 and 10,000 dollars. A base currency that is not listed uses the dollar's
 * figures.
 */
const usualLimits: Record<string, [min: string, max: string]> = {
  RUB: ['1000', '1000000'],
  KZT: ['5000', '5000000'],
  TRY: ['500', '500000'],
  CNY: ['100', '100000'],
};

const keyOf = ({ from, to }: Pair): string => `${from}/${to}`;

/** What customers will see. A rate typed upside down or with a zero too many shows here. */
function rateText({ bookRates }: FoundingDraft, from: Currency, to: Currency, margin: string): string {
  const rate = { in: bookRates?.[to.asset] ?? '1', out: bookRates?.[from.asset] ?? '1' };
  return formatRate(offeredRate(rate, Number(margin) <= MAX_MARGIN ? margin || '0' : '0', '0'), from, to);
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
  const [usualMin, usualMax] = usualLimits[base] ?? ['10', '10000'];

  // A currency that was chosen after this step was last seen starts like any other: with all its directions.
  const seen = new Set(directions.flatMap(({ from, to }) => [from, to]));
  const kept = new Set(directions.map(keyOf));
  const ticked = pairsWhere((from, to) =>
    seen.has(from.code) && seen.has(to.code)
      ? kept.has(keyOf({ from: from.code, to: to.code }))
      : from.asset !== to.asset,
  );
  const form = useForm({
    initial: { margin, min: usualMin, max: usualMax, ...limits, keys: ticked.map(keyOf) },
    required: ['margin', 'min', 'max'],
    validate: (values) => ({
      margin: Number(values.margin) > MAX_MARGIN && t.dealing.maxMargin,
      max: new Big(values.max || 0).lte(values.min || 0) && t.dealing.belowMin,
      keys: values.keys.length === 0 && t.dealing.none,
    }),
    submit: ({ keys, ...terms }) =>
      save({
        dealing: {
          ...terms,
          directions: pairsWhere(() => true).filter((pair) => keys.includes(keyOf(pair))),
        },
      }),
  });
  const { value: keys, onChange, error } = form.field('keys', 'dealing.directions');
  return (
    <Step name="dealing" form={form} back={back}>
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
