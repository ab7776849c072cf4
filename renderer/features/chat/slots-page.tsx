import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { SlotName } from '#shared/chat/rules';
import type { Settings } from '#shared/settings/settings';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { useQuery } from '../../data/query';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { Page } from '../../ui/page';
import { SavedForm } from '../../ui/saved-form';
import { Segmented } from '../../ui/segmented';
import { TextField } from '../../ui/text-field';
import { s } from './staff-texts';

type Slots = Settings['chat'];
const KINDS = ['builtin', 'external', 'none'] as const;
const SHOWN_SLOTS: SlotName[] = ['main', 'cash', 'alternative'];

/**
 * Holds the vendor's address even while another kind of chat is selected, so that switching back restores
 * it.
 */
interface Choice {
  kind: (typeof KINDS)[number];
  url: string;
}

function choiceOf(slot: Slots[SlotName]): Choice {
  return { kind: slot?.kind ?? 'none', url: slot?.kind === 'external' ? slot.url : '' };
}

function slotOf({ kind, url }: Choice): Slots[SlotName] {
  if (kind === 'none') return null;
  return kind === 'builtin' ? { kind } : { kind, url };
}

function eachSlot<A, B>(slots: Record<SlotName, A>, change: (slot: A) => B): Record<SlotName, B> {
  return { main: change(slots.main), alternative: change(slots.alternative), cash: change(slots.cash) };
}

const SlotsForm = observer(function SlotsForm({ slots }: { slots: Slots }): ReactNode {
  const { form } = useEditForm({
    record: { chat: slots },
    valuesOf: ({ chat }) => eachSlot(chat, choiceOf),
    save: (choices, shown) =>
      call('office.changeSettings', { body: { chat: eachSlot(choices, slotOf), shown } }),
  });
  return (
    <SavedForm form={form}>
      {SHOWN_SLOTS.map((slot) => {
        const { value, onChange, error } = form.field(slot, `chat.${slot}.url`);
        return (
          <Card
            key={slot}
            title={s.slots[slot]}
            description={s.slotPages[slot]}
            actions={
              <Segmented
                label={s.slots[slot]}
                options={KINDS.map((kind) => ({ value: kind, label: s.kinds[kind] }))}
                value={value.kind}
                onChange={(kind) => onChange({ ...value, kind })}
              />
            }
          >
            {value.kind === 'external' && (
              <TextField
                label={s.url}
                hint={s.urlHint}
                placeholder="https://chat.example.com/…"
                inputMode="url"
                value={value.url}
                error={error}
                onChange={(url) => onChange({ ...value, url })}
              />
            )}
          </Card>
        );
      })}
    </SavedForm>
  );
});

export default observer(function SlotsPage(): ReactNode {
  const slots = useQuery('calculator.chat', {});
  return (
    <Page width="form" title={s.settings} description={s.settingsHint}>
      <Async query={slots}>{(data) => <SlotsForm slots={data} />}</Async>
    </Page>
  );
});
