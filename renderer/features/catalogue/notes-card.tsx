import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { OfficeCurrency } from '#shared/catalogue/currency-calls';
import { notesOf } from '#shared/desk/denominations';
import { issuedNotes } from '#shared/desk/issued-notes';
import { readNotes } from '#shared/desk/read-notes';
import type { Decimal } from '#shared/money/amount';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { common } from '../../i18n/common';
import { formatNumber } from '../../i18n/numbers';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { FormDialog } from '../../ui/dialog';
import { Fact, Facts } from '../../ui/facts';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import { t } from './currency-texts';

const written = (values: Decimal[]): string => values.join('; ');
const listed = (values: Decimal[]): string => values.map((value) => formatNumber(value)).join(' · ');

const NotesDialog = observer(function NotesDialog({ currency }: { currency: OfficeCurrency }): ReactNode {
  const { form } = useEditForm({
    record: currency,
    valuesOf: (shown: OfficeCurrency) => ({
      usual: written(notesOf(shown).usual),
      rare: written(notesOf(shown).rare),
    }),
    required: ['usual'],
    validate: ({ usual, rare }) => ({
      usual: !readNotes(usual) && t.notes.unreadable,
      rare: !readNotes(rare) && t.notes.unreadable,
    }),
    async save({ usual, rare }, shown) {
      const notes = { usual: readNotes(usual) ?? [], rare: readNotes(rare) ?? [] };
      await call('office.setNotes', { params: { code: shown.code }, body: { notes, shown } });
    },
  });
  return (
    <FormDialog wide title={t.notes.title} submitLabel={common.save} form={form}>
      <TextField
        label={t.notes.usual}
        hint={t.notes.usualHint}
        autoFocus
        {...form.field('usual', 'notes.usual')}
      />
      <TextField label={t.notes.rare} hint={t.notes.rareHint} {...form.field('rare', 'notes.rare')} />
    </FormDialog>
  );
});

export const NotesCard = observer(function NotesCard({ currency }: { currency: OfficeCurrency }): ReactNode {
  const { usual, rare } = notesOf(currency);
  const reset = (): Promise<unknown> =>
    call('office.setNotes', { params: { code: currency.code }, body: { notes: null, shown: currency } });
  return (
    <Card
      title={t.notes.title}
      description={t.notes.about}
      actions={
        <>
          {currency.notes && issuedNotes(currency.asset) && <Button onPress={reset}>{t.notes.reset}</Button>}
          <Button onPress={() => modal.open(<NotesDialog currency={currency} />)}>{t.notes.edit}</Button>
        </>
      }
    >
      {usual.length + rare.length === 0 ? (
        <Notice tone="warning">{t.notes.none}</Notice>
      ) : (
        <Facts>
          <Fact label={t.notes.usual}>{listed(usual)}</Fact>
          {rare.length > 0 && <Fact label={t.notes.rare}>{listed(rare)}</Fact>}
        </Facts>
      )}
    </Card>
  );
});
