import Big from 'big.js';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Transit } from '#shared/desk/transit-calls';
import { trimmed } from '#shared/money/amount';
import type { Reply } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { FormDialog } from '../../ui/dialog';
import { Grid } from '../../ui/layout';
import { Select } from '../../ui/select';
import { TextField } from '../../ui/text-field';
import { isZero } from '../catalogue/amount-sign';
import { t as orders } from './order-texts';
import { printIfPossible } from './papers';
import { words } from './slip-texts';
import { eachOf, SumFields, sumsIn, type TypedSums } from './sum-fields';
import { routeOf } from './transit-summary';
import { waybillPaper } from './vault-slips';
import { t } from './vault-texts';

interface ShipProps {
  branchId: number;
  vault: Reply<'office.vault'>;
}

export const ShipDialog = observer(function ShipDialog({ branchId, vault }: ShipProps): ReactNode {
  const { catalogue } = useRoot();
  const others = catalogue.branches.filter(({ id }) => id !== branchId);
  const held = new Map(
    vault.filter(({ amount }) => !isZero(amount)).map(({ currency, free }) => [currency, free]),
  );
  const codes = [...held.keys()];
  const form = useForm({
    initial: {
      toBranchId: others.length === 1 ? (others[0]?.id ?? null) : null,
      party: '',
      sums: {} as TypedSums,
      note: '',
    },
    required: ['toBranchId', 'party'],
    async submit({ toBranchId, sums, ...rest }, send) {
      const body = { ...rest, toBranchId: toBranchId ?? 0, cash: sumsIn(sums, codes) };
      void printIfPossible(
        waybillPaper(await send('office.shipCash', { params: { id: branchId }, body }), catalogue),
      );
    },
  });
  return (
    <FormDialog title={t.ship} description={t.shipHint} submitLabel={t.send} wide form={form}>
      <Grid columns={2} align="start">
        <Select
          label={orders.toBranch}
          autoFocus
          options={others.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.field('toBranchId')}
        />
        <TextField label={orders.party.shipment} maxLength={200} {...form.field('party')} />
      </Grid>
      <SumFields
        codes={codes}
        field={eachOf(form.field('sums'))}
        hint={(code) => t.free(catalogue.money(held.get(code) ?? '0', code))}
      />
      <TextField label={common.note} maxLength={500} {...form.field('note')} />
    </FormDialog>
  );
});

export const ReceiveDialog = observer(function ReceiveDialog({ shipment }: { shipment: Transit }): ReactNode {
  const { catalogue } = useRoot();
  const sent = Object.fromEntries(shipment.cash.map(({ currency, amount }) => [currency, trimmed(amount)]));
  const codes = shipment.cash.map(({ currency }) => currency);
  const form = useForm({
    initial: { sums: sent, reason: '' },
    async submit({ sums, reason }, send) {
      const arrived = codes.map((currency) => ({ currency, amount: sums[currency] || '0' }));
      const received = await send('desk.receiveShipment', {
        params: { id: shipment.id },
        body: { arrived, reason },
      });
      void printIfPossible(waybillPaper(received, catalogue));
    },
  });
  const lackOf = (code: string): Big => new Big(sent[code] ?? 0).minus(form.values.sums[code] || 0);
  const isShort = codes.some((code) => lackOf(code).gt(0));
  return (
    <FormDialog
      title={routeOf(shipment, catalogue)}
      description={t.receiveHint}
      submitLabel={isShort ? t.receiveShort : t.receive}
      danger={isShort}
      wide
      form={form}
    >
      <SumFields
        codes={codes}
        autoFocus
        field={eachOf(form.field('sums'))}
        hint={(code) => lackOf(code).gt(0) && t.shortBy(catalogue.money(lackOf(code).toFixed(), code))}
      />
      <TextField
        label={isShort ? words.explanation : common.note}
        maxLength={500}
        {...form.field('reason')}
      />
    </FormDialog>
  );
});
