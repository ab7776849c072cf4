import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { baseAssets } from '#shared/catalogue/known-currencies';
import { useForm } from '../../data/form-state';
import { locale } from '../../i18n/language';
import { Grid } from '../../ui/layout';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { blankBranch, BranchFields } from '../catalogue/branch-fields';
import { t as branchTexts } from '../catalogue/branch-texts';
import { Group, Step, type StepProps } from './step';
import { t } from './texts';

function assetName(asset: string): string {
  return asset.length === 3
    ? `${asset} · ${new Intl.DisplayNames(locale(), { type: 'currency' }).of(asset)}`
    : asset;
}

export const OfficeStep = observer(function OfficeStep({ draft: { office }, save }: StepProps): ReactNode {
  const form = useForm({
    initial: {
      officeName: office?.name ?? '',
      baseCurrency: office?.baseCurrency ?? 'RUB',
      ...(office?.branch ?? { ...blankBranch(), name: t.office.branchName }),
    },
    required: ['officeName', 'name', 'address'],
    submit: ({ officeName: name, baseCurrency, ...branch }) =>
      save({
        office: { name, baseCurrency, branch, till: { name: branchTexts.numberedTill(1) } },
        // Rates and limits were typed in the old base currency.
        ...(baseCurrency !== office?.baseCurrency && { bookRates: undefined, dealing: undefined }),
      }),
  });
  return (
    <Step name="office" form={form}>
      <Grid columns={2} align="start">
        <TextField
          label={t.office.name}
          maxLength={100}
          autoFocus
          {...form.field('officeName', 'office.name')}
        />
        <Select
          label={t.office.base}
          hint={t.office.baseHint}
          options={baseAssets.map((value) => ({ value, label: assetName(value) }))}
          {...form.field('baseCurrency')}
        />
      </Grid>
      <Group legend={t.office.firstBranch}>
        <BranchFields columns={2} field={(name) => form.field(name, `office.branch.${name}`)} />
      </Group>
    </Step>
  );
});
