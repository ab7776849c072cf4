import { FlaskConical, MonitorOff, Server, Store } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { OfficeChoice } from '#shared/first-start/front-calls';
import { call, Failure } from '../../data/client';
import { Command } from '../../data/command';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Checkbox } from '../../ui/checkbox';
import { FormDialog } from '../../ui/dialog';
import { Emblem } from '../../ui/emblem';
import { Empty } from '../../ui/empty';
import { Grid } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { Screen } from './screen';
import { t } from './texts';
import styles from './first-start.module.css';

const choices = [
  ['demo', FlaskConical],
  ['own', Store],
  ['server', Server],
] as const;

/** The window starts afresh, so that nothing of the last office stays in a store or a cache. */
async function choose(choice: OfficeChoice): Promise<void> {
  await call('/front-api/first-start/choose', choice);
  sessionStorage.clear();
  localStorage.clear();
  window.location.replace('/');
}

const ServerDialog = observer(function ServerDialog({ address }: { address: string }): ReactNode {
  const [plain, setPlain] = useState(false);
  const form = useForm({
    initial: { address, allowPlainHttp: false },
    required: ['address'],
    submit: (values) =>
      choose({ kind: 'server', ...values }).catch((thrown: unknown) => {
        if (thrown instanceof Failure && thrown.code === 'plain_http') setPlain(true);
        throw thrown;
      }),
  });
  return (
    <FormDialog title={t.choice.server.title} submitLabel={t.connect} form={form}>
      <TextField
        label={t.address}
        hint={t.addressHint}
        placeholder="https://office.example.com"
        maxLength={2000}
        autoFocus
        {...form.field('address')}
      />
      {plain && <Checkbox label={t.plainHttp} {...form.field('allowPlainHttp')} />}
    </FormDialog>
  );
});

export default observer(function StartPage(): ReactNode {
  const { office, kiosk } = useRoot().state;
  const [command] = useState(() => new Command());
  const press = (kind: OfficeChoice['kind']): void => {
    if (kind === 'server') modal.open(<ServerDialog address={office?.address ?? ''} />);
    else void command.run(() => choose({ kind }));
  };
  const back = office ? { to: '/', label: common.back } : undefined;
  return (
    <Screen centred>
      {kiosk ? (
        <Page title={office ? t.change : t.kioskTitle} back={back}>
          <Empty icon={MonitorOff} title={t.kioskHint} />
        </Page>
      ) : (
        <Page title={office ? t.change : t.welcome} description={t.changeable} back={back}>
          {command.error && <Notice tone="danger">{command.error.message}</Notice>}
          <Grid>
            {choices.map(([kind, Icon]) => (
              <button key={kind} type="button" className={styles.choice} onClick={() => press(kind)}>
                <Emblem>
                  <Icon />
                </Emblem>
                <strong>{t.choice[kind].title}</strong>
                <Text tone="neutral">{t.choice[kind].about}</Text>
                {office?.kind === kind && <Badge tone="info">{t.current}</Badge>}
              </button>
            ))}
          </Grid>
        </Page>
      )}
    </Screen>
  );
});
