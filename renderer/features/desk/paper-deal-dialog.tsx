import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Shift } from '#shared/desk/schemas';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { DateTimeField } from '../../ui/date-field';
import { FormDialog } from '../../ui/dialog';
import { Grid } from '../../ui/layout';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { t as customers } from '../customers/texts';
import { cashCurrencies } from './cash-directions';
import { documentTitle } from './figures';
import { words } from './slip-texts';
import { t } from './texts';

export const PaperDealDialog = observer(function PaperDealDialog({ shift }: { shift: Shift }): ReactNode {
  const { catalogue } = useRoot();
  const options = cashCurrencies(catalogue).map(({ code, asset }) => ({ value: code, label: asset }));
  const form = useForm({
    initial: {
      reference: '',
      madeAt: '',
      from: options[1]?.value ?? '',
      give: '',
      to: options[0]?.value ?? '',
      get: '',
      name: '',
      document: '',
    },
    required: ['reference', 'madeAt', 'from', 'give', 'to', 'get'],
    async submit({ name, document, ...deal }, send) {
      const customer = name || document ? { name, document } : undefined;
      const { receipt } = await send('office.paperDeal', {
        params: { id: shift.id },
        body: { ...deal, customer },
      });
      toast.success(t.booked(documentTitle(receipt)));
    },
  });
  const scaleOf = (code: string): number => catalogue.currency(code)?.scale ?? 0;
  return (
    <FormDialog title={t.paperDeal} description={t.paperHint} submitLabel={t.book} wide form={form}>
      <Grid columns={2} align="start">
        <TextField label={t.paperReference} maxLength={100} autoFocus {...form.field('reference')} />
        <DateTimeField label={t.madeAt} timeZone={shift.branch.timeZone} {...form.field('madeAt')} />
        <Select label={common.currency} options={options} {...form.field('from')} />
        <AmountField label={words.taken} scale={scaleOf(form.values.from)} {...form.field('give')} />
        <Select label={common.currency} options={options} {...form.field('to')} />
        <AmountField label={words.given} scale={scaleOf(form.values.to)} {...form.field('get')} />
        <TextField
          label={customers.fullName}
          hint={t.paperIdHint}
          maxLength={200}
          {...form.field('name', 'customer.name')}
        />
        <TextField
          label={customers.document}
          maxLength={100}
          {...form.field('document', 'customer.document')}
        />
      </Grid>
    </FormDialog>
  );
});
