import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { BASE_SCALE } from '#shared/money/amount';
import type { Settings } from '#shared/settings/settings';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { useQuery } from '../../data/query';
import { AmountField } from '../../ui/amount-field';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { Grid } from '../../ui/layout';
import { Page } from '../../ui/page';
import { SavedForm } from '../../ui/saved-form';
import { useBaseCurrency } from '../catalogue/base-currency';
import { t } from './texts';

const ThresholdsForm = observer(function ThresholdsForm({ settings }: { settings: Settings }): ReactNode {
  const base = useBaseCurrency();
  const { form } = useEditForm({
    record: settings,
    valuesOf: ({
      idThreshold,
      checkClaimFrom,
      checkPeriodFrom,
      checkPeriodDays,
      identityDays,
    }: Settings) => ({
      idThreshold,
      checkClaimFrom: checkClaimFrom ?? '',
      checkPeriodFrom: checkPeriodFrom ?? '',
      checkPeriodDays: String(checkPeriodDays),
      identityDays: String(identityDays),
    }),
    required: ['idThreshold', 'checkPeriodDays', 'identityDays'],
    save: ({ idThreshold, checkClaimFrom, checkPeriodFrom, checkPeriodDays, identityDays }, shown) =>
      call('office.changeSettings', {
        body: {
          idThreshold,
          checkClaimFrom: checkClaimFrom || null,
          checkPeriodFrom: checkPeriodFrom || null,
          checkPeriodDays: Number(checkPeriodDays),
          identityDays: Number(identityDays),
          shown,
        },
      }),
  });
  const inBase = { scale: BASE_SCALE, unit: base };
  return (
    <SavedForm form={form}>
      <Card title={t.office.counter} description={t.office.counterHint}>
        <Grid columns={2} align="start">
          <AmountField label={t.office.idThreshold} {...inBase} {...form.field('idThreshold')} />
        </Grid>
      </Card>
      <Card title={t.office.check} description={t.office.checkHint}>
        <Grid columns={2} align="start">
          <AmountField
            label={t.office.single}
            hint={t.office.singleHint}
            {...inBase}
            {...form.field('checkClaimFrom')}
          />
        </Grid>
        <Grid columns={2} align="start">
          <AmountField
            label={t.office.period}
            hint={t.office.periodHint}
            {...inBase}
            {...form.field('checkPeriodFrom')}
          />
          <AmountField label={t.office.days} scale={0} {...form.field('checkPeriodDays')} />
          <AmountField
            label={t.office.identityDays}
            hint={t.office.identityDaysHint}
            scale={0}
            {...form.field('identityDays')}
          />
        </Grid>
      </Card>
    </SavedForm>
  );
});

export default observer(function RulesPage(): ReactNode {
  const query = useQuery('office.settings', {});
  return (
    <Page width="form" title={t.office.title}>
      <Async query={query}>{(settings) => <ThresholdsForm settings={settings} />}</Async>
    </Page>
  );
});
