import { Download } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { API_BASE } from '#shared/api/call';
import type { Settings } from '#shared/settings/settings';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { useQuery } from '../../data/query';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { CopyButton } from '../../ui/copy-button';
import { Fact, Facts } from '../../ui/facts';
import { Grid, Row } from '../../ui/layout';
import { Page } from '../../ui/page';
import { saveFile } from '../../ui/save-file';
import { SavedForm } from '../../ui/saved-form';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { DirectionLink } from './direction-link';
import { t } from './texts';

type Codes = Settings['exportCodes'];

const paths = { '1.0': `${API_BASE}/export/rates.xml`, '1.1': `${API_BASE}/export/rates.xml?version=1.1` };
const versions = ['1.0', '1.1'] as const;

const CodesForm = observer(function CodesForm({ codes }: { codes: Codes }): ReactNode {
  const { catalogue } = useRoot();
  const branches = catalogue.branches;
  // Fields are named as the service names them, so that its messages land beside them.
  const nameIn = (group: keyof Codes, key: string | number): string => `exportCodes.${group}.${key}`;
  const keys = {
    currencies: catalogue.currencies.map(({ code }) => code),
    cities: branches.map(({ id }) => String(id)),
  };
  const stored = (all: Codes, group: keyof Codes): [string, string][] =>
    keys[group].map((key) => [nameIn(group, key), all[group][key] ?? '']);

  const { form } = useEditForm({
    record: { exportCodes: codes },
    valuesOf: ({ exportCodes }) =>
      Object.fromEntries([...stored(exportCodes, 'currencies'), ...stored(exportCodes, 'cities')]),
    save(values, shown) {
      const typed = (group: keyof Codes): Record<string, string> =>
        Object.fromEntries(
          keys[group]
            .map((key) => [key, values[nameIn(group, key)]?.trim() ?? ''] as const)
            .filter(([, code]) => code),
        );
      const exportCodes = { currencies: typed('currencies'), cities: typed('cities') };
      return call('office.changeSettings', { body: { exportCodes, shown } });
    },
  });
  return (
    <SavedForm form={form}>
      <Card title={t.currencyCodes} description={t.currencyCodesHint}>
        <Grid minRem={11}>
          {catalogue.currencies.map((currency) => (
            <TextField
              key={currency.code}
              label={nameOf(currency)}
              placeholder={currency.code}
              maxLength={20}
              {...form.field(nameIn('currencies', currency.code))}
            />
          ))}
        </Grid>
      </Card>
      <Card title={t.cityCodes} description={t.cityCodesHint}>
        <Row gap={2} align="start">
          {branches.map(({ id, name }) => (
            <TextField key={id} label={name} maxLength={20} {...form.field(nameIn('cities', id))} />
          ))}
        </Row>
      </Card>
    </SavedForm>
  );
});

export default observer(function ExportPage(): ReactNode {
  const address = useRoot().catalogue.settings?.office.publicAddress ?? '';
  const settings = useQuery('office.settings', {});
  return (
    <Page width="form" title={t.monitoring}>
      <Card title={t.exportFile} description={t.exportHint}>
        <Facts>
          {versions.map((version) => (
            <Fact key={version} label={t.version(version)}>
              <Text mono>{address + paths[version]}</Text>
              <CopyButton text={address + paths[version]} label={t.version(version)} />
              <IconButton
                size="small"
                icon={Download}
                label={t.saveFile}
                onPress={() => call('export.rates', { query: { version } }).then(saveFile)}
              />
            </Fact>
          ))}
          {address && <DirectionLink pair={{ from: '{from}', to: '{to}' }} />}
        </Facts>
      </Card>
      <Async query={settings}>{({ exportCodes }) => <CodesForm codes={exportCodes} />}</Async>
    </Page>
  );
});
