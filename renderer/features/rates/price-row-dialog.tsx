import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { MAX_PRICE_DECIMALS } from '#shared/rates/price-list-calls';
import { useForm, type Binding } from '../../data/form-state';
import { formatDigits, formatNumber } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { FormDialog } from '../../ui/dialog';
import { Grid } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Segmented } from '../../ui/segmented';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import type { PriceDraft } from './price-draft';
import { sides, type Line, type Manner } from './price-line';
import { atFeed, inUnit, settingOf, valuesOf, type RowValues } from './price-row-form';
import { describePrices, p } from './price-texts';
import { TierFields } from './tier-fields';

const UNITS = ['1', '10', '100', '1000', '10000', '100000', '1000000'];
const PERCENT_SCALE = 4;

interface Props {
  draft: PriceDraft;
  main: PriceDraft;
  line: Line;
}

/** Sets up one row. It changes the draft alone: the list is still saved once, as a whole. */
export const PriceRowDialog = observer(function PriceRowDialog({ draft, main, line }: Props): ReactNode {
  const { catalogue } = useRoot();
  const { asset } = line;
  const base = catalogue.settings?.office.baseCurrency;
  const inMain = draft === main;
  const mainRow = main.lines.find((one) => one.asset === asset)?.stored ?? line.stored;
  const wanted = draft.wanted(line);

  const form = useForm({
    initial: valuesOf(wanted.buy || wanted.sell ? wanted : { ...wanted, manner: 'typed' }),
    validate: (values) => settingOf(values, mainRow).problems,
    submit(values) {
      const { setting } = settingOf(values, mainRow);
      if (setting) draft.set(line, setting);
    },
  });
  const { manner, per, decimals, unit } = form.values;
  const { setting } = settingOf(form.values, mainRow);
  const adopt = (values: RowValues): void => form.reset(atFeed(values, line));
  /** A field that moves the prices of a row that follows its feed. */
  const moving = <K extends keyof RowValues>(name: K): Binding<RowValues[K]> => ({
    ...form.field(name),
    onChange: (value) => adopt({ ...form.values, [name]: value }),
  });

  const canFollow = line.hasFeed || manner === 'feed';
  const manners: Manner[] = inMain
    ? ['typed', ...(canFollow ? (['feed'] as const) : []), 'off']
    : ['main', 'distance', 'typed'];
  const market = formatDigits(new Big(line.market).times(per).toFixed(decimals));
  const hints: Record<Manner, string | false> = {
    typed: inMain && !canFollow && p.noFeed,
    feed: p.feedHint(market, setting ? describePrices(setting) : '—'),
    off: p.offHint,
    main: p.mainHint(describePrices(mainRow)),
    distance: p.distanceHint(describePrices(mainRow), setting ? describePrices(setting) : '—'),
  };
  const isOwn = manner === 'typed' || manner === 'feed';
  const away =
    unit === 'percent' ? { scale: PERCENT_SCALE, unit: '%' } : { scale: MAX_PRICE_DECIMALS, unit: base };

  return (
    <FormDialog title={p.setUp(asset)} description={p.setUpHint} submitLabel={p.apply} form={form} wide>
      <Segmented
        label={p.source}
        options={manners.map((value) => ({
          value,
          label: value === 'typed' && !inMain ? p.own : p.manner[value],
        }))}
        {...moving('manner')}
      />
      {isOwn && inMain && (
        <Grid columns={2}>
          <Select
            label={p.per}
            options={[...new Set([...UNITS, per])].map((value) => ({
              value,
              label: `${formatNumber(value)} ${asset}`,
            }))}
            value={per}
            onChange={(next) => adopt(inUnit(form.values, next))}
          />
          <Select
            label={p.decimals}
            options={Array.from({ length: MAX_PRICE_DECIMALS + 1 }, (_, value) => ({
              value,
              label: String(value),
            }))}
            {...moving('decimals')}
          />
        </Grid>
      )}
      {manner === 'typed' && (
        <Grid columns={2} align="start">
          {sides.map((side) => (
            <AmountField key={side} label={p[side]} scale={decimals} unit={base} {...form.field(side)} />
          ))}
        </Grid>
      )}
      {manner === 'feed' && (
        <Grid columns={3} align="start">
          <AmountField label={p.below} {...away} {...moving('below')} />
          <AmountField label={p.above} {...away} {...moving('above')} />
          <Select
            label={p.measured}
            options={[
              { value: 'percent', label: p.inPercent },
              { value: 'amount', label: p.inAsset(base ?? '') },
            ]}
            {...moving('unit')}
          />
        </Grid>
      )}
      {manner === 'distance' && (
        <Grid columns={2} align="start">
          <TextField label={p.buyAway} maxLength={30} {...form.field('buyAway')} />
          <TextField label={p.sellAway} maxLength={30} {...form.field('sellAway')} />
        </Grid>
      )}
      {hints[manner] && <Notice tone="neutral">{hints[manner]}</Notice>}
      {isOwn && (
        <TierFields
          hint={p.tiersHint}
          columns={[
            { name: 'from', label: p.tierFrom, scale: 2, unit: asset },
            ...sides.map((name) => ({ name, label: p[name], scale: decimals, unit: base })),
          ]}
          {...form.field('tiers')}
        />
      )}
    </FormDialog>
  );
});
