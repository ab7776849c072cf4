import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { OfficeCurrency } from '#shared/catalogue/currency-calls';
import type { Currency } from '#shared/rates/schemas';
import { accountKindOf, accountKinds, addressingOf, type AccountKind } from '#shared/requisites/networks';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { common } from '../../i18n/common';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { FormDialog } from '../../ui/dialog';
import { accountLabel } from '../../ui/field-texts';
import { Grid } from '../../ui/layout';
import { Select, type Option } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { useBaseCurrency } from './base-currency';
import { currenciesToAdd } from './currencies-to-add';
import { CurrencyPicker } from './currency-picker';
import { t } from './currency-texts';

const CODE = /^[A-Z0-9]{2,20}$/i;
const BLANK: Currency = {
  code: '',
  name: '',
  nameEn: '',
  asset: '',
  kind: 'cash',
  scale: 2,
  step: '1',
  requisite: null,
};
const scales = Array.from({ length: 9 }, (_, value) => ({ value, label: String(value) }));

function optionsOf<K extends string>(names: Record<K, string>): Option<K>[] {
  return (Object.getOwnPropertyNames(names) as K[]).map((value) => ({ value, label: names[value] }));
}

interface Props {
  /** Left out to add a currency. */
  edited?: OfficeCurrency;
  all: readonly OfficeCurrency[];
}

export const CurrencyDialog = observer(function CurrencyDialog({ edited, all }: Props): ReactNode {
  const { navigate } = useRoot();
  const base = useBaseCurrency();
  const rateOf = (asset: string): string =>
    asset === base ? '1' : (all.find((other) => other.asset === asset)?.bookRate ?? '');
  const valuesOf = (currency: Currency): Currency & { paidTo: AccountKind; bookRate: string } => ({
    ...currency,
    paidTo: accountKindOf(currency) ?? 'text',
    bookRate: rateOf(currency.asset),
  });
  const { form } = useEditForm({
    record: edited,
    valuesOf: (shown: OfficeCurrency | undefined) =>
      shown ? { ...valuesOf(shown), bookRate: shown.bookRate } : valuesOf(BLANK),
    required: ['code', 'name', 'asset', 'bookRate'],
    validate: ({ code, asset }) => ({
      code: !CODE.test(code.trim()) && t.badCode,
      asset: !CODE.test(asset.trim()) && t.badCode,
    }),
    async save({ paidTo, ...values }, shown) {
      const asset = values.asset.trim().toUpperCase();
      // The price that an asset already has may have moved since the form was opened.
      const bookRate = all.some((other) => other.asset === asset) ? undefined : values.bookRate;
      const body = { ...values, ...addressingOf(paidTo), step: values.step || undefined, bookRate };
      if (shown) {
        await call('office.changeCurrency', { params: { code: shown.code }, body: { ...body, shown } });
      } else {
        const added = await call('office.addCurrency', { body });
        await navigate(`/office/currencies/${added.code}`);
      }
    },
  });
  const { code, kind, scale } = form.values;
  const asset = form.values.asset.trim().toUpperCase();
  const offered = edited ? [] : currenciesToAdd(all.map((other) => other.code));
  const fixed = edited?.inUse;
  return (
    <FormDialog
      wide
      title={edited ? nameOf(edited) : t.add}
      description={edited ? fixed && t.fixed : t.catalogueHint}
      submitLabel={edited ? common.save : common.add}
      form={form}
    >
      {!edited && (
        <CurrencyPicker
          label={t.fromCatalogue}
          currencies={offered}
          value={offered.find((known) => known.code === code)}
          onChange={(chosen) => form.reset(valuesOf(offered.find((known) => known.code === chosen) ?? BLANK))}
        />
      )}
      <Grid columns={2} align="start">
        <TextField label={t.name} maxLength={60} autoFocus={Boolean(edited)} {...form.field('name')} />
        <TextField label={t.nameEn} maxLength={60} {...form.field('nameEn')} />
        <TextField
          label={t.code}
          hint={!edited && t.codeHint}
          disabled={Boolean(edited)}
          {...form.field('code')}
        />
        <TextField
          label={t.asset}
          hint={!fixed && t.assetHint}
          disabled={fixed}
          {...form.field('asset')}
          onBlur={() => rateOf(asset) && form.set('bookRate', rateOf(asset))}
        />
        <Select label={t.kind} options={optionsOf(t.kinds)} disabled={fixed} {...form.field('kind')} />
        <Select label={t.scale} options={scales} disabled={fixed} {...form.field('scale')} />
        {kind === 'cash' ? (
          <AmountField label={t.step} scale={scale} unit={asset} {...form.field('step')} />
        ) : (
          <Select
            label={t.requisite}
            options={accountKinds.map((value) => ({
              value,
              label: value === 'text' ? t.unchecked : accountLabel(value),
            }))}
            {...form.field('paidTo', 'requisite')}
          />
        )}
        <AmountField
          label={t.bookRate}
          hint={asset && t.bookRateHint(asset)}
          readOnly={rateOf(asset) !== ''}
          scale={18}
          unit={base}
          {...form.field('bookRate')}
        />
      </Grid>
    </FormDialog>
  );
});
