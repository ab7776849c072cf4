import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Settings } from '#shared/settings/settings';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { defineTexts } from '../../i18n/define-texts';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { Button } from '../../ui/button';
import { FormDialog } from '../../ui/dialog';
import { modal } from '../../ui/modal-store';

const t = defineTexts({
  title: { ru: 'Показ клиентам', en: 'Shown to customers' },
  hint: {
    ru: 'Клиенты и мониторинги не увидят резерв больше этой суммы. Наличные они и так видят лишь приблизительно.',
    en: 'Customers and monitoring sites see no more than this. They only ever see cash as a coarse figure.',
  },
  cap: { ru: 'Показывать не больше', en: 'Show at most' },
  none: { ru: 'Оставьте пустым, чтобы не ограничивать', en: 'Leave it empty for no cap' },
});

interface Props {
  code: string;
}

const CapDialog = observer(function CapDialog({
  code,
  reserveCaps,
}: Props & Pick<Settings, 'reserveCaps'>): ReactNode {
  const currency = useRoot().catalogue.currency(code);
  const { form } = useEditForm({
    record: { reserveCaps },
    valuesOf: (settings) => ({ cap: settings.reserveCaps[code] ?? '' }),
    save: ({ cap }, shown) => {
      const { [code]: _old, ...others } = shown.reserveCaps;
      return call('office.changeSettings', {
        body: { reserveCaps: cap ? { ...others, [code]: cap } : others, shown },
      });
    },
  });
  return (
    <FormDialog title={t.title} description={t.hint} submitLabel={common.save} form={form}>
      <AmountField
        label={t.cap}
        hint={t.none}
        scale={currency?.scale ?? 0}
        unit={currency?.asset}
        autoFocus
        {...form.field('cap')}
      />
    </FormDialog>
  );
});

export const CapButton = observer(function CapButton({ code }: Props): ReactNode {
  const caps = useQuery('office.settings', {}, { topics: ['settings'] }).data?.reserveCaps;
  return (
    caps && (
      <Button onPress={() => modal.open(<CapDialog code={code} reserveCaps={caps} />)}>{t.title}</Button>
    )
  );
});
