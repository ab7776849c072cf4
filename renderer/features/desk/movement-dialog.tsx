import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { MovementKind, Shift } from '#shared/desk/schemas';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { AmountField } from '../../ui/amount-field';
import { FormDialog } from '../../ui/dialog';
import { Grid } from '../../ui/layout';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { cashCurrencies } from './cash-directions';
import { documentTitle } from './figures';
import { t } from './texts';

const kinds: readonly MovementKind[] = ['collection', 'top_up', 'transfer'];

export const MovementDialog = observer(function MovementDialog({ shift }: { shift: Shift }): ReactNode {
  const { catalogue } = useRoot();
  const currencies = cashCurrencies(catalogue);
  const tills = useQuery('desk.tills', {}, { topics: ['till'] }).data ?? [];
  const others = tills.filter(
    ({ id, branchId, openShift }) => openShift && id !== shift.till.id && branchId === shift.branch.id,
  );
  const form = useForm({
    initial: {
      kind: 'collection' as MovementKind,
      currency: currencies[0]?.code ?? '',
      amount: '',
      party: '',
      toTillId: null as number | null,
      note: '',
    },
    required: ['amount'],
    async submit({ toTillId, ...movement }, send) {
      const order = await send('desk.moveCash', {
        body: { ...movement, toTillId: toTillId ?? undefined, inTransit: true },
      });
      toast.success(t.booked(documentTitle(order)));
    },
  });
  const { kind } = form.values;
  const currency = catalogue.currency(form.values.currency);
  return (
    <FormDialog title={t.movement} submitLabel={t.book} form={form}>
      <Select
        label={t.operation}
        autoFocus
        options={kinds.map((value) => ({ value, label: t.movementKind[value] }))}
        {...form.field('kind')}
      />
      <Grid columns={[1, 2]} align="start">
        <Select
          label={common.currency}
          options={currencies.map(({ code, asset }) => ({ value: code, label: asset }))}
          {...form.field('currency')}
        />
        <AmountField
          label={common.amount}
          scale={currency?.scale ?? 0}
          unit={currency?.asset}
          {...form.field('amount')}
        />
      </Grid>
      {kind === 'transfer' ? (
        <Select
          label={t.party.transfer}
          hint={others.length === 0 && t.noOtherTill}
          options={others.map(({ id, name, openShift }) => ({
            value: id,
            label: `${name}: ${openShift?.cashier.email}`,
          }))}
          {...form.field('toTillId')}
        />
      ) : (
        <TextField label={t.party[kind]} maxLength={200} {...form.field('party')} />
      )}
      <TextField label={common.note} maxLength={500} {...form.field('note')} />
    </FormDialog>
  );
});
