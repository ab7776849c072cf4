import { Activity, Banknote, Check, Pause, Rss, Settings2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { KeyboardEvent, ReactNode } from 'react';
import type { OfficeDirection } from '#shared/rates/direction-calls';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { useAmountInput } from '../../ui/amount-input';
import { Badge } from '../../ui/badge';
import { IconButton } from '../../ui/button';
import { Switch } from '../../ui/checkbox';
import { Row, Stack } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Table, type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { toast } from '../../ui/toast-store';
import { CurrencyIcon } from '../catalogue/currency-icon';
import { DirectionDialog } from './direction-dialog';
import { hasOwnRate, nameOfPair, RATE_SCALE, describeRate } from './direction-terms';
import { RowDrafts, type Figure } from './row-drafts';
import { pauseNames, t } from './texts';
import styles from './directions-table.module.css';

interface CellProps {
  row: OfficeDirection;
  onSaved: (saved: OfficeDirection) => void;
}

function stepAlongColumn(event: KeyboardEvent<HTMLInputElement>): void {
  event.preventDefault();
  const { currentTarget: input } = event;
  const column = [
    ...(input.closest('table')?.querySelectorAll<HTMLInputElement>(`[name="${input.name}"]`) ?? []),
  ];
  const next = column[column.indexOf(input) + (event.key === 'ArrowDown' ? 1 : -1)];
  next?.focus();
  next?.select();
}

const FigureCell = observer(function FigureCell({
  row,
  onSaved,
  figure,
  title,
}: CellProps & { figure: Figure; title: string }): ReactNode {
  const root = useRoot();
  const drafts = root.store(RowDrafts);
  const counted = { fee: row.to, min: row.from, max: row.from, in: '', out: '', margin: '' }[figure];
  const scale = root.catalogue.currency(counted)?.scale ?? RATE_SCALE;
  const { props, fault } = useAmountInput(drafts.figureOf(row, figure), scale, (value) =>
    drafts.type(row, figure, value),
  );
  const error = fault ?? drafts.errorOf(row, figure);

  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') stepAlongColumn(event);
    else if (event.key === 'Escape') drafts.discard(row);
    else if (event.key === 'Enter' && fault) toast.error(fault);
    else if (event.key === 'Enter' && drafts.has(row)) void drafts.save(row, onSaved);
  };
  return (
    <input
      {...props}
      name={figure}
      className={styles.figure}
      title={error}
      aria-label={`${title}, ${nameOfPair(row)}`}
      aria-invalid={Boolean(error)}
      data-unsaved={drafts.has(row) || undefined}
      readOnly={
        figure === 'margin' ? row.onPriceList : (figure === 'in' || figure === 'out') && !hasOwnRate(row)
      }
      onKeyDown={onKeyDown}
    />
  );
});

const NameCell = observer(function NameCell({ row }: { row: OfficeDirection }): ReactNode {
  const { catalogue } = useRoot();
  return (
    <div className={styles.name}>
      <span className={styles.coins}>
        <CurrencyIcon currency={row.from} size="small" />
        <CurrencyIcon currency={row.to} size="small" />
      </span>
      <Stack gap={0} align="start">
        <Text strong nowrap size="small" tone={row.enabled ? undefined : 'neutral'}>
          {nameOfPair(row)}
        </Text>
        {row.pause ? (
          <Badge tone="warning" icon={Pause}>
            {pauseNames[row.pause]}
          </Badge>
        ) : (
          <span className={styles.note}>
            {row.source && <Rss aria-label={`${t.feed} ${row.source.feed}`} />}
            {row.followsMarket && !row.onPriceList && <Activity aria-label={t.atMarket} />}
            {row.onPriceList && <Banknote aria-label={t.onList} />}
            {describeRate(catalogue, row, row.rate)}
          </span>
        )}
      </Stack>
    </div>
  );
});

const ActionsCell = observer(function ActionsCell({ row, onSaved }: CellProps): ReactNode {
  const drafts = useRoot().store(RowDrafts);
  const name = nameOfPair(row);
  return (
    <Row justify="end" gap={0.5} nowrap>
      <Switch
        label={`${t.enabled}, ${name}`}
        hideLabel
        value={row.enabled}
        disabled={drafts.has(row)}
        onChange={(enabled) => void drafts.save(row, onSaved, { enabled })}
      />
      {drafts.has(row) ? (
        <IconButton
          icon={Check}
          size="small"
          variant="primary"
          label={t.saveRow(name)}
          onPress={() => drafts.save(row, onSaved)}
        />
      ) : (
        <IconButton
          icon={Settings2}
          size="small"
          label={t.editRow(name)}
          onPress={() => modal.open(<DirectionDialog direction={row} />)}
        />
      )}
    </Row>
  );
});

/** Each cell observes its own row's draft, so a keystroke redraws one row. */
export const DirectionsTable = observer(function DirectionsTable({
  rows,
  onSaved,
}: Pick<CellProps, 'onSaved'> & { rows: OfficeDirection[] }): ReactNode {
  const figureColumn = (figure: Figure, title: string): Column<OfficeDirection> => ({
    title,
    align: 'end',
    cell: (row) => <FigureCell {...{ row, onSaved, figure, title }} />,
  });
  return (
    <div className={styles.grid}>
      <Table
        label={t.directions}
        rows={rows}
        rowKey={nameOfPair}
        columns={[
          { title: t.direction, cell: (row) => <NameCell row={row} /> },
          figureColumn('in', t.rateIn),
          figureColumn('out', t.rateOut),
          figureColumn('margin', t.marginPercent),
          figureColumn('fee', t.fee),
          figureColumn('min', t.min),
          figureColumn('max', t.max),
          {
            title: common.status,
            hideTitle: true,
            align: 'end',
            cell: (row) => <ActionsCell {...{ row, onSaved }} />,
          },
        ]}
      />
    </div>
  );
});
