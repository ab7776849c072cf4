import { observer } from 'mobx-react-lite';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Settings } from '#shared/settings/settings';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { nameOf } from '../../i18n/language';
import { FeaturesStore } from '../../stores/features-store';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Async } from '../../ui/async';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Checkbox, Switch } from '../../ui/checkbox';
import { Grid, Row } from '../../ui/layout';
import { Page } from '../../ui/page';
import { SavedForm } from '../../ui/saved-form';
import { Select } from '../../ui/select';
import { TextArea, TextField } from '../../ui/text-field';
import { isZero } from '../catalogue/amount-sign';
import { OtherDesks } from './other-desks';
import {
  codesIn,
  editsOf,
  isShare,
  problemsOf,
  requestOf,
  units,
  valuesOf,
  type NumberName,
  type Values,
} from './settings-values';
import { t } from './texts';

const SettingsForm = observer(function SettingsForm({ settings }: { settings: Settings }): ReactNode {
  const root = useRoot();
  const { catalogue } = root;
  // An office may be under maintenance before its first claim.
  const [claimsAsked, setClaimsAsked] = useState(settings.maintenance);
  const showsClaims = claimsAsked || root.store(FeaturesStore).uses('claims');
  const [before, setBefore] = useState(() => valuesOf(settings));
  const form = useForm({
    initial: before,
    validate: (values) => problemsOf(editsOf(values, before)),
    // Only what was changed is sent, which leaves alone what another manager has saved meanwhile.
    submit: async (values) => {
      const { baseCurrency, ...body } = requestOf(editsOf(values, before));
      if (baseCurrency) await call('office.changeBaseCurrency', { body: { asset: baseCurrency } });
      if (Object.keys(body).length > 0)
        adopt(valuesOf(await call('office.changeSettings', { body })), values);
    },
  });

  /** Shows what the service holds, except in the fields that were edited since `known`. */
  function adopt(held: Values, known: Values): void {
    form.reset({ ...held, ...editsOf(form.values, known) });
    setBefore(held);
  }
  const follow = useEffectEvent((fresh: Settings) => adopt(valuesOf(fresh), before));
  useEffect(() => follow(settings), [settings]);

  const numbers = (...names: NumberName[]): ReactNode => (
    <Grid columns={names.length === 3 ? 3 : 2} align="start">
      {names.map((name) => (
        <AmountField
          key={name}
          label={t.number[name]}
          scale={units[name] ? 2 : 0}
          unit={isShare(name) ? '%' : units[name] && t.unit[units[name]]}
          {...form.field(name)}
        />
      ))}
    </Grid>
  );
  const assets = [...new Set([settings.baseCurrency, ...catalogue.currencies.map(({ asset }) => asset)])];
  const moneyHasMoved = [...catalogue.reserves.values()].some(({ available }) => !isZero(available));
  const banks = catalogue.currencies.filter(({ kind }) => kind === 'bank');
  const asked = codesIn(form.values.askPayerFor);
  const setAsked = (code: string, on: boolean): void =>
    form.set(
      'askPayerFor',
      (on ? [...asked, code] : asked.filter((one) => one !== code)).toSorted().join(' '),
    );

  return (
    <SavedForm form={form} unsaved={Object.keys(editsOf(form.values, before)).length > 0}>
      {!showsClaims && (
        <Row>
          <Button size="small" onPress={() => setClaimsAsked(true)}>
            {t.showClaims}
          </Button>
        </Row>
      )}
      {showsClaims && (
        <Card title={t.maintenance} description={t.maintenanceHint}>
          <Switch label={t.maintenanceOn} {...form.field('maintenance')} />
          <TextField label={t.message} maxLength={500} {...form.field('maintenanceMessage')} />
        </Card>
      )}
      <Card title={t.office}>
        <Grid columns={2} align="start">
          <Select
            label={t.base}
            hint={t.baseHint}
            disabled={moneyHasMoved}
            options={assets.map((value) => ({ value, label: value }))}
            {...form.field('baseCurrency', 'asset')}
          />
        </Grid>
      </Card>
      <Card title={t.paper.title} description={t.paper.hint}>
        <Grid columns={2} align="start">
          <TextField label={t.paper.legalName} maxLength={200} {...form.field('legalName')} />
          <TextField label={t.paper.taxNumber} maxLength={40} {...form.field('taxNumber')} />
          <TextArea label={t.paper.header} maxLength={500} {...form.field('receiptHeader')} />
          <TextArea label={t.paper.footer} maxLength={500} {...form.field('receiptFooter')} />
        </Grid>
      </Card>
      {showsClaims && (
        <>
          <Card title={t.times}>
            {numbers('claimTtlSeconds', 'visitTtlSeconds', 'reportedTtlSeconds', 'decisionTtlSeconds')}
          </Card>
          <Card title={t.limits}>
            {numbers('openClaimsPerCustomer', 'customersPerAddress', 'claimsPerMinute')}
            {numbers('bookableCashPercent', 'unpaidPercentPerAddress')}
            <Checkbox label={t.bookShownCashOnly} {...form.field('bookShownCashOnly')} />
            <Checkbox label={t.captcha} {...form.field('captchaClaim')} />
          </Card>
        </>
      )}
      {banks.length > 0 && (
        <Card title={t.askPayer} description={t.askPayerHint}>
          <Grid columns={2} align="start">
            {banks.map((bank) => (
              <Checkbox
                key={bank.code}
                label={nameOf(bank)}
                value={asked.includes(bank.code)}
                onChange={(on) => setAsked(bank.code, on)}
              />
            ))}
          </Grid>
        </Card>
      )}
      <Card title={t.logins}>{numbers('refreshTtlSeconds', 'accessTtlSeconds')}</Card>
    </SavedForm>
  );
});

export default observer(function SettingsPage(): ReactNode {
  const { office, kiosk } = useRoot().state;
  const settings = useQuery('office.settings', {}, { topics: ['settings'] });
  return (
    <Page title={t.title} width="form">
      <Async query={settings}>{(data) => <SettingsForm settings={data} />}</Async>
      {office && (
        <Card
          title={t.app}
          description={[t.worksWith[office.kind], office.address].join(' ')}
          actions={!kiosk && <LinkButton to="/start">{t.change}</LinkButton>}
        >
          {office.kind === 'own' && <OtherDesks />}
        </Card>
      )}
    </Page>
  );
});
