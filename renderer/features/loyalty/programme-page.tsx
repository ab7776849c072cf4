import { Plus, Trash2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Tier } from '#shared/loyalty/settings';
import type { Settings } from '#shared/office/settings';
import { call } from '../../app/client';
import { useForm, type Binding } from '../../app/form-state';
import { useQuery } from '../../app/query';
import { common } from '../../i18n/common';
import { AmountField } from '../../ui/amount-field';
import { Async } from '../../ui/async';
import { Button, IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Form, SubmitButton } from '../../ui/form';
import { Grid, Grow, Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { toast } from '../../ui/toast-store';
import { useOverrule } from '../rates/overrule';
import { BASE_SCALE, useBaseCurrency } from './base-currency';
import { office } from './office-texts';
import { t } from './texts';

const TiersField = observer(function TiersField({
  value: tiers,
  onChange,
  error,
}: Binding<Tier[]>): ReactNode {
  const base = useBaseCurrency();
  return (
    <>
      {[...tiers.entries()].map(([index, tier]) => (
        <Row key={index} align="end" nowrap>
          <Grow>
            <Grid columns={[4, 3]} gap={1} align="end">
              <AmountField
                label={office.programme.turnover(index + 1)}
                scale={BASE_SCALE}
                unit={base}
                value={tier.turnover}
                onChange={(turnover) => onChange(tiers.with(index, { ...tier, turnover }))}
              />
              <AmountField
                label={office.programme.discount(index + 1)}
                scale={2}
                unit="%"
                value={tier.discount}
                onChange={(discount) => onChange(tiers.with(index, { ...tier, discount }))}
              />
            </Grid>
          </Grow>
          <IconButton
            icon={Trash2}
            label={office.programme.removeTier(index + 1)}
            onPress={() => onChange(tiers.toSpliced(index, 1))}
          />
        </Row>
      ))}
      {error && <Notice tone="danger">{error}</Notice>}
      <Row>
        <Button icon={Plus} onPress={() => onChange([...tiers, { turnover: '', discount: '' }])}>
          {office.programme.addTier}
        </Button>
      </Row>
    </>
  );
});

const ProgrammeForm = observer(function ProgrammeForm({
  settings: { tiers, referralShare, minWithdrawal },
}: {
  settings: Settings;
}): ReactNode {
  const base = useBaseCurrency();
  const overrule = useOverrule();
  const form = useForm({
    initial: { tiers, referralShare, minWithdrawal },
    required: ['referralShare', 'minWithdrawal'],
    validate: (values) => ({
      tiers:
        values.tiers.some(({ turnover, discount }) => !turnover || !discount) && office.programme.blankTier,
    }),
    submit: (body) =>
      overrule.send(body, (confirm) =>
        call('office.changeSettings', { query: { confirm: `${confirm}` }, body }),
      ),
  });
  return (
    <Form form={form} onDone={() => toast.success(common.saved)}>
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
      <Row justify="end">
        {overrule.box(form.values)}
        <SubmitButton>{common.save}</SubmitButton>
      </Row>
    </Form>
  );
});

export default observer(function ProgrammePage(): ReactNode {
  const query = useQuery('office.settings', {});
  return (
    <Page title={office.programme.title}>
      <Async query={query}>{(settings) => <ProgrammeForm settings={settings} />}</Async>
    </Page>
  );
});
