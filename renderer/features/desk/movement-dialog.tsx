import { observer } from 'mobx-react-lite';
import { Fragment, type ReactNode } from 'react';
import type { LevelLine } from '#shared/desk/order-calls';
import type { Shift } from '#shared/desk/schemas';
import { trimmed } from '#shared/money/amount';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { FormDialog } from '../../ui/dialog';
import { Grid } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Select } from '../../ui/select';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { isNegative, isZero, magnitudeOf } from '../catalogue/amount-sign';
import { cashCurrencies } from './cash-directions';
import { documentTitle } from './figures';
import { t } from './order-texts';
import { eachOf, SumFields, sumsIn, type TypedSums } from './sum-fields';
import { t as desk } from './texts';

const kinds = ['collection', 'top_up', 'level', 'transfer', 'shipment'] as const;
type Kind = (typeof kinds)[number];

/** The currencies that an order of this kind may take into the till, and give out of it. */
function waysOf(kind: Kind, all: string[], level: LevelLine[]): Record<'take' | 'give', string[]> {
  if (kind !== 'level') return kind === 'top_up' ? { take: all, give: [] } : { take: [], give: all };
  const off = level.filter(({ move, lacking }) => !isZero(move) || !isZero(lacking));
  const going = (out: boolean): string[] =>
    off.filter(({ move }) => isNegative(move) === out).map(({ currency }) => currency);
  return { take: going(false), give: going(true) };
}

export const MovementDialog = observer(function MovementDialog({ shift }: { shift: Shift }): ReactNode {
  const { catalogue } = useRoot();
  const codes = cashCurrencies(catalogue).map(({ code }) => code);
  const tills = (useQuery('desk.tills', {}, { topics: ['till'] }).data ?? []).filter(
    ({ id, branchId, openShift }) => openShift && id !== shift.till.id && branchId === shift.branch.id,
  );
  const branches = catalogue.branches.filter(({ id }) => id !== shift.branch.id);
  // Not kept live, so that no sum changes while its notes are being counted out.
  const level = useQuery('desk.usualLevel', { params: { id: shift.till.id } }).data;
  const suggested = Object.fromEntries(
    (level ?? []).map(({ currency, move }) => [currency, trimmed(magnitudeOf(move))]),
  );

  const form = useForm({
    initial: {
      kind: 'collection' as Kind,
      sums: {} as TypedSums,
      party: '',
      toTillId: null as number | null,
      toBranchId: null as number | null,
      note: '',
    },
    validate: ({ kind, party, toTillId, toBranchId }) => ({
      party: kind !== 'transfer' && !party.trim() && common.required,
      toTillId: kind === 'transfer' && !toTillId && common.required,
      toBranchId: kind === 'shipment' && !toBranchId && common.required,
    }),
    async submit({ party, toTillId, toBranchId, note }, send) {
      const order = await send('desk.orderCash', {
        body: {
          take: sumsIn(sums, ways.take),
          give: sumsIn(sums, ways.give),
          toTillId: (kind === 'transfer' && toTillId) || undefined,
          toBranchId: (kind === 'shipment' && toBranchId) || undefined,
          party,
          note,
        },
      });
      toast.success(desk.booked(documentTitle(order)));
    },
  });
  const kind: Kind = form.values.kind;
  const ways = waysOf(kind, codes, level ?? []);
  const sums: TypedSums = kind === 'level' ? { ...suggested, ...form.values.sums } : form.values.sums;
  const shownWays = (['take', 'give'] as const).filter((way) => ways[way].length > 0);

  function choose(next: Kind): void {
    // A sum typed for one way must not turn up under the other.
    if (next === 'level' || kind === 'level') form.set('sums', {});
    form.set('kind', next);
  }
  function lackOf(code: string): string | undefined {
    const lacking = level?.find(({ currency }) => currency === code)?.lacking ?? '0';
    return kind === 'level' && !isZero(lacking) ? t.lacking(catalogue.money(lacking, code)) : undefined;
  }

  return (
    <FormDialog title={t.order} submitLabel={desk.book} wide form={form}>
      <Grid columns={kind === 'shipment' ? [4, 3, 3] : 2} align="start">
        <Select
          label={desk.operation}
          autoFocus
          options={kinds
            .filter((value) => value !== 'shipment' || branches.length > 0)
            .map((value) => ({ value, label: t.kind[value] }))}
          value={kind}
          onChange={choose}
        />
        {kind === 'shipment' && (
          <Select
            label={t.toBranch}
            options={branches.map(({ id, name }) => ({ value: id, label: name }))}
            {...form.field('toBranchId')}
          />
        )}
        {kind === 'transfer' ? (
          <Select
            label={t.toTill}
            hint={tills.length === 0 && t.noOtherTill}
            options={tills.map(({ id, name, openShift }) => ({
              value: id,
              label: `${name}: ${openShift?.cashier.email}`,
            }))}
            {...form.field('toTillId')}
          />
        ) : (
          <TextField label={t.party[kind]} maxLength={200} {...form.field('party')} />
        )}
      </Grid>
      {shownWays.map((way) => (
        <Fragment key={way}>
          <Text strong>{t[way]}</Text>
          <SumFields codes={ways[way]} hint={lackOf} field={eachOf({ ...form.field('sums'), value: sums })} />
        </Fragment>
      ))}
      {level && shownWays.length === 0 && (
        <Notice tone="info">{level.length > 0 ? t.atLevel : t.noLevel}</Notice>
      )}
      <TextField label={common.note} maxLength={500} {...form.field('note')} />
    </FormDialog>
  );
});
