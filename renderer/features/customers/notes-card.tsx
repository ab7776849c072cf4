import { X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { MAX_NOTE_LENGTH } from '#shared/customers/identifiers';
import type { CustomerCard, Note } from '#shared/customers/schemas';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { formatDateTime } from '../../i18n/times';
import { Permitted } from '../../stores/permitted';
import { IconButton } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Form, SubmitButton } from '../../ui/form';
import { Grow, Row } from '../../ui/layout';
import { TextField } from '../../ui/text-field';
import { t } from './texts';

function askToRemove({ id, text }: Note): void {
  askToConfirm({
    title: t.removeNote,
    description: text,
    submitLabel: common.remove,
    danger: true,
    run: () => call('office.removeCustomerNote', { params: { id } }),
  });
}

export const NotesCard = observer(function NotesCard({
  customer: { id, notes },
}: {
  customer: CustomerCard;
}): ReactNode {
  const form = useForm({
    initial: { text: '' },
    required: ['text'],
    submit: (body) => call('desk.addCustomerNote', { params: { id }, body }),
  });
  return (
    <Card title={t.notes} description={t.notesHint}>
      <Form form={form} onDone={() => form.reset()}>
        <Row nowrap align="start">
          <Grow>
            <TextField
              label={t.newNote}
              placeholder={t.newNote}
              hideLabel
              maxLength={MAX_NOTE_LENGTH}
              {...form.field('text')}
            />
          </Grow>
          <SubmitButton variant="secondary">{common.save}</SubmitButton>
        </Row>
      </Form>
      {notes.map((note) => (
        <Row key={note.id} nowrap>
          <Grow>
            <Captioned caption={[note.author, formatDateTime(note.at)].filter(Boolean).join(' · ')}>
              {note.text}
            </Captioned>
          </Grow>
          <Permitted to="manage-customers">
            <IconButton icon={X} size="small" label={t.removeNote} onPress={() => askToRemove(note)} />
          </Permitted>
        </Row>
      ))}
    </Card>
  );
});
