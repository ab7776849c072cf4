import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { CountLine } from '#shared/desk/schemas';
import { useForm } from '../../data/form-state';
import type { Send } from '../../data/intention';
import { common } from '../../i18n/common';
import { FormDialog } from '../../ui/dialog';
import { TextField } from '../../ui/text-field';
import { isZero } from '../catalogue/amount-sign';
import { CountTable } from './count-table';
import { useShownCount } from './shown-count';
import { words } from './slip-texts';

interface Props {
  lines: CountLine[];
  /** Leaves out the currencies that agree. */
  gapsOnly?: boolean;
  texts: Record<'agrees' | 'differs' | 'recountHint', string>;
  description?: string;
  submitLabel: string;
  book: (body: { shown: CountLine[]; note: string }, send: Send) => Promise<void>;
}

/** A count beside the books. A difference needs a note. */
export const CountDialog = observer(function CountDialog({
  lines: first,
  gapsOnly,
  texts,
  book,
  ...dialog
}: Props): ReactNode {
  const [lines, showNewer] = useShownCount(first);
  const gaps = lines.filter(({ difference }) => !isZero(difference));
  const agrees = gaps.length === 0;
  const listed = gapsOnly ? gaps : lines;
  const form = useForm({
    initial: { note: '' },
    required: agrees ? [] : ['note'],
    submit: ({ note }, send) => book({ shown: lines, note }, send).catch(showNewer),
  });
  return (
    <FormDialog
      {...dialog}
      title={agrees ? texts.agrees : texts.differs}
      wide={listed.length > 0}
      form={form}
    >
      {listed.length > 0 && <CountTable lines={listed} expectedTitle={words.expected} />}
      <TextField
        label={agrees ? common.note : words.explanation}
        hint={texts.recountHint}
        maxLength={500}
        autoFocus
        {...form.field('note')}
      />
    </FormDialog>
  );
});
