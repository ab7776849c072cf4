import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { ColumnChoice, StatementColumns } from '#shared/payments/statement-calls';
import { columnRoles, hasDateAndSum, type ColumnRole } from '#shared/payments/statement-columns';
import { useForm } from '../../data/form-state';
import { localize } from '../../i18n/language';
import { FormDialog } from '../../ui/dialog';
import { Grid } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Select } from '../../ui/select';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { roleNames, t } from './statement-texts';

const EXAMPLES = 2;

interface Props {
  choice: ColumnChoice;
  onChosen: (columns: StatementColumns) => Promise<void>;
}

export const StatementColumnsDialog = observer(function StatementColumnsDialog({
  choice,
  onChosen,
}: Props): ReactNode {
  const { titles: chosen, unsigned, dateOrder = null, finalStatus = '' } = choice.columns;
  const form = useForm({
    initial: { titles: chosen, unsigned, dateOrder, finalStatus },
    validate: ({ titles }) => (hasDateAndSum(titles) ? {} : { titles: t.needsDateAndSum }),
    submit: (values) =>
      onChosen({
        ...values,
        dateOrder: values.dateOrder ?? undefined,
        finalStatus: values.finalStatus || undefined,
      }),
  });
  const { titles } = form.values;
  const { error } = form.field('titles');
  const assign = (title: string, role: ColumnRole | null): void => {
    const others = Object.entries(titles).filter(([, held]) => held !== title);
    form.set('titles', Object.fromEntries(role ? [...others, [role, title]] : others));
  };
  const columns = choice.titles
    .map((title, at) => ({ title, examples: choice.rows.flatMap((row) => row[at] || []).slice(0, EXAMPLES) }))
    .filter(({ title }, at) => title && choice.titles.indexOf(title) === at);
  const roles = [
    { value: null, label: t.unused },
    ...columnRoles.map((value) => ({ value, label: localize(roleNames[value]) })),
  ];

  return (
    <FormDialog wide title={t.columns} description={t.columnsHint} submitLabel={t.import} form={form}>
      <Table
        label={t.columns}
        rows={columns}
        rowKey={({ title }) => title}
        columns={[
          { title: t.column, cell: ({ title }) => title },
          { title: t.examples, cell: ({ examples }) => <Text tone="neutral">{examples.join(' · ')}</Text> },
          {
            title: t.holds,
            cell: ({ title }) => (
              <Select
                label={title}
                hideLabel
                options={roles}
                value={columnRoles.find((role) => titles[role] === title) ?? null}
                onChange={(role) => assign(title, role)}
              />
            ),
          },
        ]}
      />
      {error && <Notice tone="danger">{error}</Notice>}
      <Grid columns={2}>
        {titles.amount && !titles.direction && (
          <Select
            label={t.unsigned}
            options={(['in', 'out'] as const).map((value) => ({ value, label: localize(roleNames[value]) }))}
            {...form.field('unsigned')}
          />
        )}
        {columns.some(
          ({ title, examples }) => title === titles.date && /^\d\d?[/-]/.test(examples[0] ?? ''),
        ) && (
          <Select
            label={t.dateOrder}
            options={[
              { value: null, label: t.asFileShows },
              { value: 'day_first', label: t.dayFirst },
              { value: 'month_first', label: t.monthFirst },
            ]}
            {...form.field('dateOrder')}
          />
        )}
        {titles.status && (
          <TextField label={t.finalStatus} hint={t.finalStatusHint} {...form.field('finalStatus')} />
        )}
      </Grid>
    </FormDialog>
  );
});
