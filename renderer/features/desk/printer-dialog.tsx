import { Printer } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { PrinterSettings } from '#shared/printing/front-calls';
import { call, type Reply } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { Button } from '../../ui/button';
import { Switch } from '../../ui/checkbox';
import { FormDialog } from '../../ui/dialog';
import { modal } from '../../ui/modal-store';
import { Select } from '../../ui/select';
import { toast } from '../../ui/toast-store';
import { trySlip } from '../printing/print';
import { TestSlip } from '../printing/test-slip';
import { t } from './texts';

interface Props {
  settings: PrinterSettings;
  printers: Reply<'/front-api/printing/printers'>;
}

const PrinterDialog = observer(function PrinterDialog({ settings, printers }: Props): ReactNode {
  const targets = [
    { output: 'none', deviceName: '', label: t.noPrinter },
    { output: 'folder', deviceName: '', label: t.toFolder },
    ...printers.map(
      ({ name, displayName }) =>
        ({ output: 'printer', deviceName: name, label: displayName || name }) as const,
    ),
  ] as const;
  const known = targets.findIndex(
    ({ output, deviceName }) => output === settings.output && deviceName === settings.deviceName,
  );
  const initial = {
    target: known < 0 ? null : known,
    paperMm: settings.paperMm,
    driversPage: settings.driversPage ?? false,
  };
  const settingsOf = ({ target, ...paper }: typeof initial): PrinterSettings => ({
    ...(targets[target ?? 0] ?? targets[0]),
    ...paper,
  });
  const form = useForm({
    initial,
    required: ['target'],
    submit: (values) => call('/front-api/printing/configure', settingsOf(values)),
  });
  const chosen = settingsOf(form.values);
  return (
    <FormDialog title={t.key.printer} submitLabel={common.save} form={form}>
      <Select
        label={t.printTo}
        autoFocus
        options={targets.map(({ label }, value) => ({ value, label }))}
        {...form.field('target')}
      />
      <Select
        label={t.paperWidth}
        options={([80, 58] as const).map((value) => ({ value, label: t.millimetres(value) }))}
        {...form.field('paperMm')}
      />
      {chosen.output === 'printer' && (
        <>
          <Switch label={t.driversPage} hint={t.driversPageHint} {...form.field('driversPage')} />
          <Button
            icon={Printer}
            onPress={() => trySlip(<TestSlip />, chosen).then(() => toast.success(t.testSent))}
          >
            {t.testPrint}
          </Button>
        </>
      )}
    </FormDialog>
  );
});

export async function openPrinterDialog(): Promise<void> {
  const [settings, printers] = await Promise.all([
    call('/front-api/printing/settings'),
    call('/front-api/printing/printers'),
  ]);
  modal.open(<PrinterDialog settings={settings} printers={printers} />);
}
