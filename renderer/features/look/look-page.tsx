import { ImageUp } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { OWN_ACCENT } from '#shared/look/palette';
import { readAddress, readColour } from '#shared/look/typed';
import type { Settings } from '#shared/settings/settings';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { useQuery } from '../../data/query';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { FieldNote } from '../../ui/field';
import { Grid, Row, Stack } from '../../ui/layout';
import { Page } from '../../ui/page';
import { SavedForm } from '../../ui/saved-form';
import { TextField } from '../../ui/text-field';
import { drawLogo, logoTypes, MAX_LOGO_MB, type DrawnLogo } from './draw-logo';
import { logoPictures } from './logo-pictures';
import { Preview } from './preview';
import { t } from './texts';
import styles from './preview.module.css';

type Texts = Pick<Settings, 'name' | 'accent' | 'publicAddress'>;
/** Null takes the logo away, and undefined leaves it as it is. */
type LogoChange = DrawnLogo | null | undefined;

const textsOf = ({ name, accent, publicAddress }: Texts): Texts => ({ name, accent, publicAddress });
const base64Of = (address: string): string => address.slice(address.indexOf(',') + 1);

async function saveLogo(change: DrawnLogo | null): Promise<unknown> {
  if (!change) return call('office.removeLogo');
  const body = {
    screen: base64Of(change.screen),
    icon: base64Of(change.icon),
    paper: base64Of(change.paper),
  };
  return call('office.setLogo', { body });
}

const LogoField = observer(function LogoField({
  hasLogo,
  onChange,
}: {
  hasLogo: boolean;
  onChange: (change: LogoChange) => void;
}): ReactNode {
  const [error, setError] = useState<string>();
  async function choose(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MAX_LOGO_MB * 1024 * 1024) return setError(t.logoTooLarge);
    const drawn = await drawLogo(file);
    setError(drawn ? undefined : t.noPicture);
    if (drawn) onChange(drawn);
  }
  return (
    <Stack gap={1}>
      <Row>
        <FileTrigger acceptedFileTypes={logoTypes} onSelect={(files) => void choose(files?.[0])}>
          <Button icon={ImageUp}>{t.chooseLogo}</Button>
        </FileTrigger>
        {hasLogo && (
          <Button variant="quiet" onPress={() => onChange(null)}>
            {t.removeLogo}
          </Button>
        )}
      </Row>
      <FieldNote hint={t.logoHint} error={error} />
    </Stack>
  );
});

const LookForm = observer(function LookForm({ settings }: { settings: Texts }): ReactNode {
  const stored = useRoot().catalogue.settings?.office.logo;
  const [change, setChange] = useState<LogoChange>();
  const { form, shown } = useEditForm({
    record: textsOf(settings),
    valuesOf: textsOf,
    required: ['name'],
    async save(values, before): Promise<Texts> {
      const saved = textsOf(await call('office.changeSettings', { body: { ...values, shown: before } }));
      form.reset(saved);
      if (change !== undefined) await saveLogo(change);
      setChange(undefined);
      return saved;
    },
  });
  const { name, accent, publicAddress } = form.values;
  const colour = readColour(accent) ?? OWN_ACCENT;
  const kept = stored && { ...stored, screen: logoPictures.get('screen'), paper: logoPictures.get('paper') };
  const logo = change === undefined ? kept : (change ?? undefined);
  const address = readAddress(publicAddress);
  return (
    <SavedForm
      form={form}
      unsaved={change !== undefined || JSON.stringify(form.values) !== JSON.stringify(shown)}
    >
      <Card title={t.look} description={t.lookHint}>
        <Grid columns={2} align="start">
          <TextField label={t.name} maxLength={100} {...form.field('name')} />
          <TextField
            label={t.colour}
            hint={t.colourHint}
            placeholder={OWN_ACCENT}
            maxLength={20}
            after={
              <input
                type="color"
                className={styles.swatch}
                aria-label={t.pickColour}
                value={colour}
                onChange={(event) => form.set('accent', event.target.value)}
              />
            }
            {...form.field('accent')}
          />
        </Grid>
        <LogoField hasLogo={Boolean(logo)} onChange={setChange} />
        <Preview
          name={name}
          colour={colour}
          logo={logo && { ...logo, src: logo.screen }}
          paper={logo?.paper}
        />
      </Card>
      <Card title={t.site} description={t.siteHint}>
        <TextField
          label={t.address}
          hint={address !== publicAddress && address}
          placeholder="obmen.example"
          inputMode="url"
          maxLength={200}
          {...form.field('publicAddress')}
        />
      </Card>
    </SavedForm>
  );
});

export default observer(function LookPage(): ReactNode {
  const settings = useQuery('office.settings', {});
  return (
    <Page title={t.title} width="form">
      <Async query={settings}>{(data) => <LookForm settings={data} />}</Async>
    </Page>
  );
});
