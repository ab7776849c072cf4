import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { SavedCard } from '#shared/cards/calls';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { FormDialog } from '../../ui/dialog';
import { RecipientMemoField } from '../../ui/memo-field';
import { cardName } from './card-name';

/** Asks for the bank of a phone number that was saved without one. */
export const BankDialog = observer(function BankDialog({
  card,
  onDone,
}: {
  card: SavedCard;
  onDone: () => void;
}): ReactNode {
  const form = useForm({
    initial: { memo: '' },
    required: ['memo'],
    submit: ({ memo }) =>
      call('cards.rename', { params: { id: card.id }, body: { label: card.label, memo } }).then(onDone),
  });
  return (
    <FormDialog title={cardName(card)} submitLabel={common.save} form={form}>
      <RecipientMemoField kind="phone" autoFocus {...form.field('memo')} />
    </FormDialog>
  );
});
