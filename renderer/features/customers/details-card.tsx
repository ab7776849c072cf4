import { Check, Plus, X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { identifierKinds, type IdentifierKind } from '#shared/customers/identifiers';
import type { CustomerCard, Identifier } from '#shared/customers/schemas';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { formatDate } from '../../i18n/times';
import { Permitted } from '../../stores/permitted';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Button, IconButton } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { DateField } from '../../ui/date-field';
import { FormDialog } from '../../ui/dialog';
import { Grow, Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Select } from '../../ui/select';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { officeToday } from '../catalogue/office-day';
import { hasExpired, titleOf } from './naming';
import { t } from './texts';

/** Someone who takes a new wallet for every claim has hundreds. */
const FIRST_OF_A_KIND = 4;

const AddDialog = observer(function AddDialog({ id }: { id: number }): ReactNode {
  const form = useForm({
    initial: { kind: 'phone' as IdentifierKind, value: '', expiresOn: '' },
    required: ['value'],
    submit: ({ expiresOn, ...body }) =>
      call('office.addIdentifier', { params: { id }, body: { ...body, expiresOn: expiresOn || undefined } }),
  });
  const { kind } = form.values;
  return (
    <FormDialog title={t.addDetail} submitLabel={common.add} form={form}>
      <Select
        label={t.kind}
        autoFocus
        options={identifierKinds.map((value) => ({ value, label: t.kinds[value] }))}
        {...form.field('kind')}
      />
      <TextField label={t.kinds[kind]} maxLength={200} {...form.field('value')} />
      {kind === 'document' && (
        <DateField label={t.expiresOn} hint={t.optional} {...form.field('expiresOn')} />
      )}
    </FormDialog>
  );
});

interface DetailProps {
  customer: CustomerCard;
  identifier: Identifier;
}

const Detail = observer(function Detail({ customer, identifier }: DetailProps): ReactNode {
  const today = officeToday(useRoot());
  const { id, kind, value, holder, expiresOn, source, claimNumber, doubtful, addedAt } = identifier;
  const origin = claimNumber ? common.claim(claimNumber) : t.sources[source];
  const what = holder && holder !== customer.name ? holder : t.kinds[kind];
  const vouch = (): void =>
    askToConfirm({
      title: t.vouchTitle(holder ?? value, titleOf(customer)),
      description: t.vouchHint,
      submitLabel: t.vouch,
      run: () => call('office.addIdentifier', { params: { id: customer.id }, body: { kind, value } }),
    });
  const remove = (): void =>
    askToConfirm({
      title: t.removeDetail(value),
      description: t.removeDetailHint,
      submitLabel: common.remove,
      danger: true,
      run: () => call('office.removeIdentifier', { params: { id } }),
    });
  return (
    <Row nowrap>
      <Grow>
        <Captioned caption={`${what} · ${origin}, ${formatDate(addedAt)}`}>
          <Text strong>{value}</Text>{' '}
          {expiresOn && <Text tone="neutral">{t.validUntil(formatDate(expiresOn))}</Text>}{' '}
          {doubtful && customer.standing !== 'guest' && <Badge tone="warning">{t.doubtful}</Badge>}
        </Captioned>
      </Grow>
      {hasExpired(expiresOn, today) && <Badge tone="warning">{t.expired}</Badge>}
      <Permitted to="manage-customers">
        {doubtful && kind === 'document' && (
          <IconButton icon={Check} size="small" label={t.vouch} onPress={vouch} />
        )}
        <IconButton icon={X} size="small" label={t.removeDetail(value)} onPress={remove} />
      </Permitted>
    </Row>
  );
});

export const DetailsCard = observer(function DetailsCard({
  customer,
}: {
  customer: CustomerCard;
}): ReactNode {
  const { id, identifiers } = customer;
  const [showsAll, setShowsAll] = useState(false);
  const shown = identifierKinds.flatMap((kind) =>
    identifiers.filter((each) => each.kind === kind).slice(0, showsAll ? undefined : FIRST_OF_A_KIND),
  );
  return (
    <Card
      title={t.details}
      actions={
        <Permitted to="manage-customers">
          <Button size="small" icon={Plus} onPress={() => modal.open(<AddDialog id={id} />)}>
            {common.add}
          </Button>
        </Permitted>
      }
    >
      {shown.length === 0 && <Text tone="neutral">{t.noDetails}</Text>}
      {shown.map((identifier) => (
        <Detail key={identifier.id} customer={customer} identifier={identifier} />
      ))}
      {shown.length < identifiers.length && (
        <Button size="small" variant="quiet" onPress={() => setShowsAll(true)}>
          {t.showAll(identifiers.length)}
        </Button>
      )}
    </Card>
  );
});
