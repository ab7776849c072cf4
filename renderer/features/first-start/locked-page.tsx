import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { OfficeLock } from '#shared/sealing/lock';
import { call } from '../../data/client';
import { Command } from '../../data/command';
import { useForm } from '../../data/form-state';
import { defineTexts } from '../../i18n/define-texts';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Form, SubmitButton } from '../../ui/form';
import { Grid, Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Text } from '../../ui/text';
import { RecoveryKeyField } from '../backups/recovery-key-field';
import { Screen } from './screen';
import styles from './first-start.module.css';

const t = defineTexts({
  title: { ru: 'Обменник заперт', en: 'The office is locked' },
  about: {
    ru: 'Данные целы, но они зашифрованы, а их ключ на этом компьютере не найден.',
    en: 'Its data is safe, but it is encrypted, and its key was not found on this computer.',
  },
  callStaff: { ru: 'Позовите, пожалуйста, сотрудника.', en: 'Please call a member of staff.' },
  keychain: { ru: 'Из хранилища паролей', en: 'From the keychain' },
  keychainHint: {
    ru: 'Возможно, системное хранилище паролей закрыто. Откройте его своим паролем и попробуйте снова.',
    en: "The system's keychain may be locked. Unlock it with your password, and try again.",
  },
  again: { ru: 'Попробовать снова', en: 'Try again' },
  paper: { ru: 'С бумаги', en: 'From the paper' },
  recoveryKey: (id: string) => ({ ru: `Ключ восстановления ${id}`, en: `Recovery key ${id}` }),
  recoveryHint: {
    ru: 'Его распечатал управляющий. Пробелы и регистр не важны.',
    en: 'The manager printed it. Spaces and letter case do not matter.',
  },
  open: { ru: 'Открыть обменник', en: 'Open the office' },
  file: { ru: 'Из файла', en: 'From its file' },
  fileHint: {
    ru: 'Ключа восстановления у обменника нет. Верните на место этот файл и попробуйте снова:',
    en: 'The office has no recovery key. Put this file back, and try again:',
  },
  orRestore: {
    ru: 'Если файла нигде нет, восстановите резервную копию командой obmen restore: в ней есть ключ.',
    en: 'If the file is gone, restore a backup with the command obmen restore: it holds the key.',
  },
});

const RecoveryForm = observer(function RecoveryForm({ id }: { id: string }): ReactNode {
  const { kiosk } = useRoot().state;
  const form = useForm({
    initial: { recoveryKey: '' },
    required: ['recoveryKey'],
    submit: (typed) => call('/front-api/first-start/unlock', typed),
  });
  return (
    <Form form={form}>
      <RecoveryKeyField
        label={t.recoveryKey(id)}
        hint={t.recoveryHint}
        autoFocus={!kiosk}
        {...form.field('recoveryKey')}
      />
      <SubmitButton>{t.open}</SubmitButton>
    </Form>
  );
});

/** In place of every page, while the embedded service waits for its key. */
export default observer(function LockedPage({ lock }: { lock: OfficeLock }): ReactNode {
  const { kiosk } = useRoot().state;
  const [retry] = useState(() => new Command());
  return (
    <Screen centred={!kiosk}>
      <Page title={t.title} description={kiosk ? `${t.callStaff} ${t.about}` : t.about}>
        <Grid columns={2} align="start">
          {lock.recoveryId ? (
            <Card title={t.paper}>
              <RecoveryForm id={lock.recoveryId} />
            </Card>
          ) : (
            <Card title={t.file}>
              <Stack>
                <p>{t.fileHint}</p>
                <code className={styles.path}>{lock.keyFile}</code>
                <Text tone="neutral">{t.orRestore}</Text>
              </Stack>
            </Card>
          )}
          <Card title={t.keychain}>
            <Stack>
              <p>{t.keychainHint}</p>
              {retry.error && <Notice tone="danger">{retry.error.message}</Notice>}
              <Button
                isPending={retry.pending}
                onPress={() => void retry.run(() => call('/front-api/first-start/unlock', {}))}
              >
                {t.again}
              </Button>
            </Stack>
          </Card>
        </Grid>
      </Page>
    </Screen>
  );
});
