import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Contest } from '#shared/loyalty/contest-calls';
import { BASE_SCALE } from '#shared/money/amount';
import { call } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { common } from '../../i18n/common';
import { AmountField } from '../../ui/amount-field';
import { DateTimeField } from '../../ui/date-field';
import { FormDialog } from '../../ui/dialog';
import { Grid } from '../../ui/layout';
import { TextField } from '../../ui/text-field';
import { useBaseCurrency } from '../catalogue/base-currency';
import { office } from './office-texts';
import { t } from './texts';

const blank = { title: '', titleEn: '', prize: '', prizeEn: '', places: 1, minValue: '0', endsAt: '' };

/** Starts a contest, or changes the running `contest`. */
export const ContestDialog = observer(function ContestDialog({ contest }: { contest?: Contest }): ReactNode {
  const base = useBaseCurrency();
  const { form } = useEditForm({
    record: contest,
    valuesOf(shown: Contest | undefined) {
      const { title, titleEn, prize, prizeEn, places, minValue, endsAt } = shown ?? blank;
      return { title, titleEn, prize, prizeEn, places: String(places), minValue, endsAt };
    },
    required: ['title', 'titleEn', 'prize', 'prizeEn', 'places', 'minValue', 'endsAt'],
    async save(values, shown, send) {
      const body = { ...values, places: Number(values.places) };
      await (contest
        ? call('office.changeContest', { params: { id: contest.id }, body: { ...body, shown } })
        : send('office.startContest', { body }));
    },
  });
  return (
    <FormDialog
      title={contest ? t.contest.title : office.contests.add}
      submitLabel={contest ? common.save : office.contests.start}
      form={form}
      wide
    >
      <Grid columns={2} align="start">
        <TextField label={office.contests.name} maxLength={100} autoFocus {...form.field('title')} />
        <TextField label={office.contests.nameEn} maxLength={100} {...form.field('titleEn')} />
        <TextField label={office.contests.prize} maxLength={200} {...form.field('prize')} />
        <TextField label={office.contests.prizeEn} maxLength={200} {...form.field('prizeEn')} />
        <AmountField label={t.contest.places} scale={0} {...form.field('places')} />
        <AmountField
          label={office.contests.minValue}
          scale={BASE_SCALE}
          unit={base}
          {...form.field('minValue')}
        />
        <DateTimeField label={office.contests.endsAt} {...form.field('endsAt')} />
      </Grid>
    </FormDialog>
  );
});
