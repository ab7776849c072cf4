import { Plus, Trash2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { Tier } from '#shared/loyalty/settings';
import { BASE_SCALE } from '#shared/money/amount';
import type { Settings } from '#shared/settings/settings';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import type { Binding } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { AmountField } from '../../ui/amount-field';
import { Async } from '../../ui/async';
import { Button, IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Grid, Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { SavedForm } from '../../ui/saved-form';
import { Table } from '../../ui/table';
import { useBaseCurrency } from '../catalogue/base-currency';
import { useOverrule } from '../rates/overrule';
import { office } from './office-texts';
import { t } from './texts';

const TiersField = observer(function TiersField({
  value: tiers,
  onChange,
  error,
}: Binding<Tier[]>): ReactNode {
  const base = useBaseCurrency();
  const [added, setAdded] = useState(false);
  const add = (): void => {
    setAdded(true);
    onChange([...tiers, { turnover: '', discount: '' }]);
  };
  return (
    <>
      {tiers.length > 0 && (
        <Table
          label={office.programme.tiers}
          rows={[...tiers.entries()]}
          rowKey={([index]) => index}
          columns={[
            {
              title: office.programme.turnoverFrom,
              cell: ([index, tier]) => (
                <AmountField
                  label={office.programme.turnover(index + 1)}
                  hideLabel
                  scale={BASE_SCALE}
                  unit={base}
                  value={tier.turnover}
                  onChange={(turnover) => onChange(tiers.with(index, { ...tier, turnover }))}
                  autoFocus={added && index === tiers.length - 1}
                />
              ),
            },
            {
              title: office.programme.relief,
              cell: ([index, tier]) => (
                <AmountField
                  label={office.programme.discount(index + 1)}
                  hideLabel
                  scale={2}
                  unit="%"
                  value={tier.discount}
                  onChange={(discount) => onChange(tiers.with(index, { ...tier, discount }))}
                />
              ),
            },
            {
              title: common.remove,
              hideTitle: true,
              align: 'end',
              cell: ([index]) => (
                <IconButton
                  icon={Trash2}
                  label={office.programme.removeTier(index + 1)}
                  onPress={() => onChange(tiers.toSpliced(index, 1))}
                />
              ),
            },
          ]}
        />
      )}
      {error && <Notice tone="danger">{error}</Notice>}
      <Row>
        <Button icon={Plus} onPress={add}>
          {office.programme.addTier}
        </Button>
      </Row>
    </>
  );
});

const ProgrammeForm = observer(function ProgrammeForm({ settings }: { settings: Settings }): ReactNode {
  const base = useBaseCurrency();
  const overrule = useOverrule();
  const { form } = useEditForm({
    record: settings,
    valuesOf: ({ tiers, referralShare, minWithdrawal }: Settings) => ({
      tiers,
      referralShare,
      minWithdrawal,
    }),
    required: ['referralShare', 'minWithdrawal'],
    validate: (values) => ({
      tiers:
        values.tiers.some(({ turnover, discount }) => !turnover || !discount) && office.programme.blankTier,
    }),
    save: (values, shown) =>
      overrule.send(values, ({ confirm, warned }) =>
        call('office.changeSettings', {
          query: { confirm: `${confirm}`, warned },
          body: { ...values, shown },
        }),
      ),
  });
  return (
    <SavedForm form={form} aside={overrule.box(form.values)}>
      <Grid columns={[3, 2]} align="start">
        <Card title={office.programme.tiers} description={office.programme.tiersHint}>
          <TiersField {...form.field('tiers')} />
        </Card>
        <Card title={t.referrals.title}>
          <AmountField
            label={office.programme.share}
            hint={office.programme.shareHint}
            scale={2}
            unit="%"
            {...form.field('referralShare')}
          />
          <AmountField
            label={office.programme.minWithdrawal}
            scale={BASE_SCALE}
            unit={base}
            {...form.field('minWithdrawal')}
          />
        </Card>
      </Grid>
    </SavedForm>
  );
});

export default observer(function ProgrammePage(): ReactNode {
  const query = useQuery('office.settings', {});
  return (
    <Page width="form" title={office.programme.title}>
      <Async query={query}>{(settings) => <ProgrammeForm settings={settings} />}</Async>
    </Page>
  );
});
