import { X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Promocode } from '#shared/loyalty/promocode-calls';
import type { Pair } from '#shared/rates/schemas';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import type { Binding } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/checkbox';
import { DateTimeField } from '../../ui/date-field';
import { FormDialog } from '../../ui/dialog';
import { Grid, Row } from '../../ui/layout';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { useOverrule } from '../rates/overrule';
import { office } from './office-texts';
import { directionName } from './promocode-facts';
import { t } from './texts';

const DirectionsField = observer(function DirectionsField({
  value: chosen,
  onChange,
  error,
}: Binding<Pair[]>): ReactNode {
  const { catalogue } = useRoot();
  const others = [...catalogue.directions].filter(
    ([, { from, to }]) => !chosen.some((pair) => pair.from === from && pair.to === to),
  );
  const add = (key: string): void => {
    const direction = catalogue.directions.get(key);
    if (direction) onChange([...chosen, { from: direction.from, to: direction.to }]);
  };
  return (
    <>
      <Select
        label={office.promocodes.addDirection}
        hint={office.promocodes.directionsHint}
        options={others.map(([value, pair]) => ({ value, label: directionName(catalogue, pair) }))}
        value=""
        onChange={add}
        error={error}
      />
      {chosen.length > 0 && (
        <Row>
          {chosen.map((pair) => (
            <Button
              key={`${pair.from}/${pair.to}`}
              size="small"
              icon={X}
              aria-label={office.promocodes.removeDirection(directionName(catalogue, pair))}
              onPress={() => onChange(chosen.filter((other) => other !== pair))}
            >
              {directionName(catalogue, pair)}
            </Button>
          ))}
        </Row>
      )}
    </>
  );
});

/** Makes a code, or changes the terms of `promocode`. */
export const PromocodeDialog = observer(function PromocodeDialog({
  promocode,
}: {
  promocode?: Promocode;
}): ReactNode {
  const overrule = useOverrule();
  const { form } = useEditForm({
    record: promocode,
    valuesOf: (shown: Promocode | undefined) => ({
      code: shown?.code ?? '',
      value: shown?.value ?? '',
      startsAt: shown?.startsAt ?? '',
      endsAt: shown?.endsAt ?? '',
      totalCap: String(shown?.totalCap ?? ''),
      customerCap: String(shown?.customerCap ?? ''),
      directions: shown?.directions ?? [],
      listed: shown?.listed ?? false,
      enabled: shown?.enabled ?? true,
    }),
    required: ['code', 'value'],
    async save(values, shown, send) {
      const { code, startsAt, endsAt, totalCap, customerCap, ...rest } = values;
      const body = {
        ...rest,
        startsAt: startsAt || null,
        endsAt: endsAt || null,
        totalCap: totalCap ? Number(totalCap) : null,
        customerCap: customerCap ? Number(customerCap) : null,
      };
      await overrule.send(values, ({ confirm, warned }) => {
        const query = { confirm: `${confirm}`, warned } as const;
        return promocode
          ? call('office.changePromocode', { params: { id: promocode.id }, query, body: { ...body, shown } })
          : send('office.addPromocode', { query, body: { ...body, code } });
      });
    },
  });
  return (
    <FormDialog
      title={promocode ? office.promocodes.edit(promocode.code) : office.promocodes.add}
      description={office.promocodes.blanks}
      submitLabel={promocode ? common.save : office.promocodes.create}
      form={form}
      wide
    >
      <Grid columns={2} align="start">
        <TextField
          label={t.promocodes.code}
          maxLength={64}
          autoFocus={!promocode}
          disabled={Boolean(promocode)}
          {...form.field('code')}
        />
        <AmountField
          label={t.promocodes.value}
          scale={2}
          unit="%"
          autoFocus={Boolean(promocode)}
          {...form.field('value')}
        />
        <DateTimeField label={office.promocodes.startsAt} {...form.field('startsAt')} />
        <DateTimeField label={office.promocodes.endsAt} {...form.field('endsAt')} />
        <AmountField label={office.promocodes.totalCap} scale={0} {...form.field('totalCap')} />
        <AmountField label={office.promocodes.customerCap} scale={0} {...form.field('customerCap')} />
      </Grid>
      <DirectionsField {...form.field('directions')} />
      <Checkbox label={office.promocodes.listed} {...form.field('listed')} />
      <Checkbox label={office.promocodes.enabled} {...form.field('enabled')} />
      {overrule.box(form.values)}
    </FormDialog>
  );
});
