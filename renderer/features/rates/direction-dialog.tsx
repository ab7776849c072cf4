import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { OfficeDirection } from '#shared/rates/direction-calls';
import { offeredRate, type Rate } from '#shared/rates/pricing';
import { call, Failure } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import type { FormState } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Checkbox } from '../../ui/checkbox';
import { FormDialog } from '../../ui/dialog';
import { Facts } from '../../ui/facts';
import { Grid, Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Segmented } from '../../ui/segmented';
import { Text } from '../../ui/text';
import { toast } from '../../ui/toast-store';
import { CurrencySelect } from '../catalogue/currency-select';
import { requestOf, valuesOf, type DirectionValues } from './direction-form';
import { DirectionLink } from './direction-link';
import { hasOwnRate, nameOfPair, RATE_SCALE, describeRate } from './direction-terms';
import { MarginTiers, tiersProblem } from './margin-tiers';
import { MINUTES_SCALE } from './minutes';
import { useOverrule } from './overrule';
import { SourceFields } from './source-fields';
import { pauseNames, t } from './texts';

interface FieldsProps {
  form: FormState<DirectionValues>;
}

const HandFields = observer(function HandFields({
  form,
  edited,
}: FieldsProps & { edited: boolean }): ReactNode {
  const { catalogue } = useRoot();
  const { values } = form;
  const sound = [values.in, values.out].every((side) => Number(side) > 0) && Number(values.margin) < 100;
  const offered = sound && values.from && values.to && offeredRate(values, values.margin || '0', '0');
  return (
    <>
      <Grid columns={2}>
        <AmountField
          label={t.rateIn}
          scale={RATE_SCALE}
          unit={catalogue.currency(values.from)?.asset}
          {...form.field('in', 'rate.in')}
        />
        <AmountField
          label={t.rateOut}
          autoFocus={edited}
          scale={RATE_SCALE}
          unit={catalogue.currency(values.to)?.asset}
          {...form.field('out', 'rate.out')}
        />
      </Grid>
      {offered && (
        <Text tone="neutral" size="small">
          {t.offered(describeRate(catalogue, values, offered))}
        </Text>
      )}
      <Checkbox label={t.mirror} {...form.field('mirror')} />
    </>
  );
});

const FeedFields = observer(function FeedFields({ form }: FieldsProps): ReactNode {
  const { catalogue } = useRoot();
  const assets = {
    base: catalogue.currency(form.values.from)?.asset ?? '',
    quote: catalogue.currency(form.values.to)?.asset ?? '',
  };
  return (
    <SourceFields assets={assets} route={form.field('route', 'source')} fallback={form.field('fallback')} />
  );
});

const TermsFields = observer(function TermsFields({ form }: FieldsProps): ReactNode {
  const { catalogue } = useRoot();
  const amountOf = (code: string): { scale: number; unit?: string } => {
    const { scale = 8, asset } = catalogue.currency(code) ?? {};
    return { scale, unit: asset };
  };
  return (
    <>
      <Grid columns={3}>
        <AmountField label={t.margin} scale={RATE_SCALE} unit="%" {...form.field('margin')} />
        <AmountField label={t.fee} {...amountOf(form.values.to)} {...form.field('fee')} />
        <AmountField
          label={t.ttl}
          placeholder={t.usualTtl}
          scale={MINUTES_SCALE}
          unit={t.minutes}
          {...form.field('ttl', 'ttlSeconds')}
        />
      </Grid>
      <Grid columns={2}>
        <AmountField label={t.min} {...amountOf(form.values.from)} {...form.field('min')} />
        <AmountField label={t.max} {...amountOf(form.values.from)} {...form.field('max')} />
      </Grid>
      <Checkbox label={t.enabled} {...form.field('enabled')} />
    </>
  );
});

/** A PUT would replace a direction that is already there, which "New" must not do unasked. */
async function refuseIfTaken({ from, to }: DirectionValues): Promise<void> {
  const taken = await call('office.direction', { params: { from, to } }).catch((thrown: unknown) => {
    if (Failure.from(thrown).status !== 404) throw thrown;
  });
  if (taken) throw new Failure({ status: 409, code: 'exists', detail: t.exists, fields: { to: [t.exists] } });
}

export const DirectionDialog = observer(function DirectionDialog({
  direction: opened,
}: {
  direction?: OfficeDirection;
}): ReactNode {
  const { catalogue } = useRoot();
  const overrule = useOverrule();
  // The tick belongs to the rate that stood beside it, and goes when another is shown.
  const [accepted, setAccepted] = useState<Rate | null>(null);
  const { form, shown: direction } = useEditForm({
    record: opened,
    valuesOf,
    required: ['from', 'to', 'margin', 'fee', 'min', 'max'],
    validate: ({ origin, route, tiers, ...rate }) => ({
      route: origin === 'feed' && !route.feed && common.required,
      in: origin === 'hand' && !rate.in && common.required,
      out: origin === 'hand' && !rate.out && common.required,
      tiers: tiersProblem(tiers),
    }),
    async save(values, shown) {
      if (!shown) await refuseIfTaken(values);
      const params = { from: values.from, to: values.to };
      const acceptRate = accepted && accepted === shown?.heldRate ? accepted : undefined;
      const saved = await overrule.send(values, (consent) =>
        call('office.setDirection', {
          params,
          body: { ...requestOf(values), ...consent, acceptRate, shown },
        }),
      );
      if (saved.pause) toast.info(`${nameOfPair(saved)}: ${t.paused}. ${pauseNames[saved.pause]}`);
      else toast.success(t.savedRow(nameOfPair(saved)));
    },
  });

  return (
    <FormDialog
      wide
      title={direction ? nameOfPair(direction) : t.newDirection}
      submitLabel={common.save}
      form={form}
    >
      {direction?.pause && (
        <Notice tone="warning" title={`${t.paused}. ${pauseNames[direction.pause]}`}>
          {direction.heldRate &&
            t.held(
              describeRate(catalogue, direction, direction.heldRate),
              describeRate(catalogue, direction, direction.rate),
            )}
        </Notice>
      )}
      {direction?.heldRate && form.values.origin === 'feed' && (
        <Checkbox
          label={t.acceptHeld}
          value={accepted === direction.heldRate}
          onChange={(on) => setAccepted(on ? direction.heldRate : null)}
        />
      )}
      {direction?.onPriceList && <Notice tone="info">{t.onListHint}</Notice>}
      {overrule.box(form.values)}
      {!direction && (
        <Grid columns={2}>
          <CurrencySelect label={t.from} autoFocus {...form.field('from')} />
          <CurrencySelect label={t.to} {...form.field('to')} />
        </Grid>
      )}
      <Row justify="space-between">
        <Text strong>{t.rate}</Text>
        <Segmented
          label={t.rate}
          value={form.values.origin}
          onChange={(origin) => form.set('origin', origin)}
          options={[
            { value: 'market', label: t.atMarket },
            { value: 'hand', label: t.byHand },
            { value: 'feed', label: t.fromFeed },
          ]}
        />
      </Row>
      {form.values.origin === 'market' && (
        <Text tone="neutral" size="small">
          {t.atMarketHint}
        </Text>
      )}
      {form.values.origin === 'hand' && (
        <HandFields form={form} edited={direction !== undefined && hasOwnRate(direction)} />
      )}
      {form.values.origin === 'feed' && <FeedFields form={form} />}
      <TermsFields form={form} />
      {!direction?.onPriceList && <MarginTiers from={form.values.from} {...form.field('tiers')} />}
      {direction && (
        <Facts>
          <DirectionLink pair={direction} />
        </Facts>
      )}
    </FormDialog>
  );
});
