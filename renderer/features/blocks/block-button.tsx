import { Ban } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { BlockOffer } from '#shared/blocks/calls';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import type { Send } from '../../data/intention';
import { useQuery, type Query } from '../../data/query';
import { common } from '../../i18n/common';
import { Permitted } from '../../stores/permitted';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/checkbox';
import { FormDialog } from '../../ui/dialog';
import { Stack } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { toggled } from '../../ui/toggled';
import { t } from './texts';

interface Props {
  offer: Query<BlockOffer>;
  block: (body: { keys: string[]; reason: string }, send: Send) => Promise<BlockOffer>;
}

const BlockDialog = observer(function BlockDialog({ offer, block }: Props): ReactNode {
  const items = offer.data?.items ?? [];
  const form = useForm({
    initial: {
      keys: items.filter(({ doubt, listed }) => !doubt && !listed).map(({ key }) => key),
      reason: '',
    },
    required: ['reason'],
    validate: ({ keys }) => ({ keys: keys.length === 0 && t.customer.chooseOne }),
    submit: async (body, send) => {
      offer.set(await block(body, send));
      toast.success(t.customer.done);
    },
  });
  const { value: keys, onChange, error } = form.field('keys');
  return (
    <FormDialog
      title={t.customer.title}
      description={t.customer.hint}
      submitLabel={t.entries.add}
      danger
      form={form}
    >
      <Stack gap={1}>
        {items.map(({ key, kind, value, doubt, listed }) => (
          <Checkbox
            key={key}
            label={`${t.kind[kind]}: ${value}`}
            hint={listed ? t.customer.already : doubt && t.customer.doubt[doubt]}
            disabled={listed}
            value={listed || keys.includes(key)}
            onChange={(ticked) => onChange(toggled(keys, key, ticked))}
          />
        ))}
      </Stack>
      {error && <Notice tone="danger">{error}</Notice>}
      <TextField label={common.reason} maxLength={500} autoFocus {...form.field('reason')} />
    </FormDialog>
  );
});

const Buttons = observer(function Buttons({ offer, block }: Props): ReactNode {
  const { items = [], listId = null } = offer.data ?? {};
  async function open(): Promise<void> {
    await offer.reload();
    modal.open(<BlockDialog offer={offer} block={block} />);
  }
  async function unblock(id: number): Promise<void> {
    await call('office.removeBlockList', { params: { id } });
    await offer.reload();
    toast.success(t.customer.undone);
  }
  return (
    <>
      {items.some(({ listed }) => !listed) && (
        <Button variant="quiet" icon={Ban} onPress={open}>
          {listId === null ? t.customer.block : t.customer.blockMore}
        </Button>
      )}
      {listId !== null && <Button onPress={() => unblock(listId)}>{t.customer.unblock}</Button>}
    </>
  );
});

function OfClaim({ uuid }: { uuid: string }): ReactNode {
  const params = { uuid };
  const offer = useQuery(
    'office.claimBlockOffer',
    { params },
    { topics: ['claim', 'verification'], key: uuid },
  );
  return <Buttons offer={offer} block={(body, send) => send('office.blockFromClaim', { params, body })} />;
}

const OfCustomer = observer(function OfCustomer({ id }: { id: number }): ReactNode {
  const params = { id };
  const offer = useQuery('office.customerBlockOffer', { params }, { topics: ['verification'] });
  // A listed name may be a namesake's.
  const isListed = offer.data?.items.some(({ listed, kind }) => listed && kind !== 'name');
  return (
    <>
      <Buttons offer={offer} block={(body, send) => send('office.blockCustomer', { params, body })} />
      {isListed && <Badge tone="danger">{t.match.likeness.certain}</Badge>}
    </>
  );
});

/** Blocks the customer of a claim or of a record, and undoes that. */
export function BlockButton(whom: { claim: string } | { customerId: number }): ReactNode {
  return (
    <Permitted to="block-customers">
      {'claim' in whom ? <OfClaim uuid={whom.claim} /> : <OfCustomer id={whom.customerId} />}
    </Permitted>
  );
}
