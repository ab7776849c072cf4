import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { SavedCard } from '#shared/cards/calls';
import { accountKindOf } from '#shared/requisites/networks';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { FormDialog } from '../../ui/dialog';
import { TextField } from '../../ui/text-field';
import { CurrencySelect } from '../catalogue/currency-select';
import { PayoutFields, payoutProblems } from '../claims/payout-fields';
import { cardName } from './card-name';
import { t } from './texts';

const blankPayout = { account: '', holder: '', memo: '' };

export const AddCardDialog = observer(function AddCardDialog({ onDone }: { onDone: () => void }): ReactNode {
  const { catalogue } = useRoot();
  const payable = catalogue.currencies.filter(({ requisite }) => requisite);
  const form = useForm({
    initial: { ...blankPayout, currency: payable[0]?.code ?? '', label: '' },
    required: ['currency'],
    validate: (values) => payoutProblems(catalogue.currency(values.currency), values),
    submit: (body) => call('cards.save', { body }).then(onDone),
  });
  const chosen = catalogue.currency(form.values.currency);
  const choose = (currency: string): void => {
    const sameKind = accountKindOf(catalogue.currency(currency)) === accountKindOf(chosen);
    form.reset({ ...form.values, ...(!sameKind && blankPayout), currency });
  };
  return (
    <FormDialog title={t.addTitle} submitLabel={common.save} form={form}>
      <CurrencySelect
        label={common.currency}
        currencies={payable}
        autoFocus
        {...form.field('currency')}
        onChange={choose}
      />
      {/* This call names the fields without a claim's `payout.` before them. */}
      {chosen && (
        <PayoutFields currency={chosen} form={{ field: (name) => form.field(name) }} autoFocus={false} />
      )}
      <TextField label={t.label} hint={t.labelHint} maxLength={60} {...form.field('label')} />
    </FormDialog>
  );
});

export const RenameCardDialog = observer(function RenameCardDialog({
  card,
  onDone,
}: {
  card: SavedCard;
  onDone: () => void;
}): ReactNode {
  const form = useForm({
    initial: { label: card.label },
    submit: (body) => call('cards.rename', { params: { id: card.id }, body }).then(onDone),
  });
  return (
    <FormDialog title={t.rename(cardName(card))} submitLabel={common.save} form={form}>
      <TextField label={t.label} hint={t.labelHint} maxLength={60} autoFocus {...form.field('label')} />
    </FormDialog>
  );
});
