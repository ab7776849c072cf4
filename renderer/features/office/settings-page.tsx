import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Settings } from '#shared/office/settings';
import { call } from '../../app/client';
import { useForm } from '../../app/form-state';
import { useQuery } from '../../app/query';
import { useRoot } from '../../app/root';
import { common } from '../../i18n/common';
import { AmountField } from '../../ui/amount-field';
import { Async } from '../../ui/async';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Checkbox, Switch } from '../../ui/checkbox';
import { Form, SubmitButton } from '../../ui/form';
import { Grid, Row } from '../../ui/layout';
import { Page } from '../../ui/page';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { OtherDesks } from '../first-start/other-desks';
import { t } from './settings-texts';

type NumberName = keyof typeof t.number;

const unitSeconds = { minutes: 60, hours: 3600, days: 86_400 };
const YEAR_SECONDS = 365 * unitSeconds.days;

/** The unit in which each length of time is typed. The other numbers are counts. */
const units: Partial<Record<NumberName, keyof typeof unitSeconds>> = {
  claimTtlSeconds: 'minutes',
  visitTtlSeconds: 'hours',
  reportedTtlSeconds: 'minutes',
  decisionTtlSeconds: 'hours',
  accessTtlSeconds: 'minutes',
  refreshTtlSeconds: 'days',
};
const numberNames = Object.getOwnPropertyNames(t.number) as NumberName[];

const sizeOf = (name: NumberName): number => (units[name] ? unitSeconds[units[name]] : 1);
const stored = (name: NumberName, typed: string): number =>
  new Big(typed || 0).times(sizeOf(name)).round().toNumber();

type Values = Record<NumberName, string> &
  Pick<
    Settings,
    'name' | 'baseCurrency' | 'idThreshold' | 'maintenance' | 'maintenanceMessage' | 'captchaClaim'
  >;

function valuesOf(settings: Settings): Values {
  const { name, baseCurrency, idThreshold, maintenance, maintenanceMessage, captchaClaim } = settings;
  const numbers = numberNames.map((key) => [key, new Big(settings[key]).div(sizeOf(key)).round(2).toFixed()]);
  return {
    name,
    baseCurrency,
    idThreshold,
    maintenance,
    maintenanceMessage,
    captchaClaim,
    ...(Object.fromEntries(numbers) as Record<NumberName, string>),
  };
}

function problemOf(name: NumberName, typed: string): string | false {
  return stored(name, typed) < 1
    ? common.aboveZero
    : Boolean(units[name]) && stored(name, typed) > YEAR_SECONDS && t.tooLong;
}

const SettingsForm = observer(function SettingsForm({ settings }: { settings: Settings }): ReactNode {
  const { catalogue } = useRoot();
  const before = valuesOf(settings);
  const changed = (values: Values): [string, unknown][] =>
    Object.entries(values).filter(([name, value]) => value !== before[name as keyof Values]);
  const form = useForm({
    initial: before,
    required: ['name', 'idThreshold'],
    validate: (values) =>
      Object.fromEntries(
        numberNames
          .filter((name) => values[name] !== before[name])
          .map((name) => [name, problemOf(name, values[name])]),
      ),
    // Only what was changed is sent, which leaves alone what another manager has saved meanwhile.
    submit: async (values) => {
      const { baseCurrency, ...body } = Object.fromEntries(
        changed(values).map(([name, value]) => [
          name,
          name in t.number ? stored(name as NumberName, value as string) : value,
        ]),
      ) as Partial<Settings>;
      if (baseCurrency) await call('office.changeBaseCurrency', { body: { asset: baseCurrency } });
      if (Object.keys(body).length > 0) await call('office.changeSettings', { body });
      toast.success(common.saved);
    },
  });
  const numbers = (...names: NumberName[]): ReactNode => (
    <Grid minRem={names.length === 3 ? 13 : 18} align="start">
      {names.map((name) => (
        <AmountField
          key={name}
          label={t.number[name]}
          scale={units[name] ? 2 : 0}
          unit={units[name] && t.unit[units[name]]}
          {...form.field(name)}
        />
      ))}
    </Grid>
  );
  const assets = [...new Set([settings.baseCurrency, ...catalogue.currencies.map(({ asset }) => asset)])];
  const moneyHasMoved = [...catalogue.reserves.values()].some(({ available }) => !new Big(available).eq(0));
  const save = (
    <Row justify="end">
      <SubmitButton>{common.save}</SubmitButton>
    </Row>
  );
  return (
    <Form form={form}>
      <Card title={t.maintenance} description={t.maintenanceHint}>
        <Switch label={t.maintenanceOn} {...form.field('maintenance')} />
        <TextField label={t.message} maxLength={500} {...form.field('maintenanceMessage')} />
        {save}
      </Card>
      <Card title={t.office}>
        <Grid minRem={18} align="start">
          <TextField label={t.name} maxLength={100} {...form.field('name')} />
          <Select
            label={t.base}
            hint={t.baseHint}
            disabled={moneyHasMoved}
            options={assets.map((value) => ({ value, label: value }))}
            {...form.field('baseCurrency', 'asset')}
          />
          <AmountField
            label={t.idThreshold}
            scale={2}
            unit={form.values.baseCurrency}
            {...form.field('idThreshold')}
          />
        </Grid>
      </Card>
      <Card title={t.times}>
        {numbers('claimTtlSeconds', 'visitTtlSeconds', 'reportedTtlSeconds', 'decisionTtlSeconds')}
      </Card>
      <Card title={t.limits}>
        {numbers('openClaimsPerCustomer', 'customersPerAddress', 'claimsPerMinute')}
        <Checkbox label={t.captcha} {...form.field('captchaClaim')} />
      </Card>
      <Card title={t.logins}>{numbers('refreshTtlSeconds', 'accessTtlSeconds')}</Card>
      {save}
    </Form>
  );
});

export default observer(function SettingsPage(): ReactNode {
  const { office, kiosk } = useRoot().state;
  const settings = useQuery('office.settings', {}, { topics: ['settings'] });
  return (
    <Page title={t.title}>
      <Async query={settings}>
        {(data) => <SettingsForm key={JSON.stringify(valuesOf(data))} settings={data} />}
      </Async>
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
