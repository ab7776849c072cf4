import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import type { CashCounts, CountLine } from '#shared/desk/schemas';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { AsyncPage } from '../../ui/async-page';
import { FormDialog } from '../../ui/dialog';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { isZero } from '../catalogue/amount-sign';
import { CountForm } from './count-form';
import { CountTable } from './count-table';
import { DealStore } from './deal-store';
import { DeskStore } from './desk-store';
import { printIfPossible, reportPaper } from './papers';
import { useShownCount } from './shown-count';
import { words } from './slip-texts';
import { t } from './texts';

interface Props {
  id: number;
  counts: CashCounts;
  lines: CountLine[];
}

const DifferenceDialog = observer(function DifferenceDialog({ id, counts, lines: first }: Props): ReactNode {
  const [lines, showNewer] = useShownCount(first);
  const root = useRoot();
  const agrees = lines.every(({ difference }) => isZero(difference));
  const form = useForm({
    initial: { note: '' },
    required: agrees ? [] : ['note'],
    async submit({ note }, send) {
      const body = { counts, shown: lines, note };
      void printIfPossible(
        reportPaper(await send('desk.closeShift', { params: { id }, body }).catch(showNewer)),
      );
      root.store(DealStore).clear();
      await root.navigate(`/desk/shifts/${id}`);
      root.store(DeskStore).forgetCounts();
    },
  });
  return (
    <FormDialog
      title={agrees ? t.agrees : t.differs}
      description={t.closingIsFinal}
      submitLabel={t.closeShift}
      wide
      form={form}
    >
      <CountTable lines={lines} expectedTitle={words.expected} />
      <TextField
        label={agrees ? common.note : words.explanation}
        hint={t.recountHint}
        maxLength={500}
        autoFocus
        {...form.field('note')}
      />
    </FormDialog>
  );
});

export default observer(function ClosingPage(): ReactNode {
  const id = Number(useParams().id);
  const desk = useRoot().store(DeskStore);
  const report = useQuery('desk.report', { params: { id } });

  async function compare(counts: CashCounts): Promise<void> {
    const { lines } = await call('desk.previewClosing', { params: { id }, body: { counts } });
    modal.open(<DifferenceDialog id={id} counts={counts} lines={lines} />);
  }

  return (
    <AsyncPage query={report} title={t.closeShift}>
      {({ shift }) =>
        shift.closedAt ? (
          <Navigate to={`/desk/shifts/${id}`} replace />
        ) : (
          <Page
            title={t.closeShift}
            badge={<Text tone="neutral">{`${shift.till.name} · ${shift.cashier.email}`}</Text>}
            description={t.closeHint}
          >
            <CountForm count={desk.countFor(`closing ${id}`)} onCounted={compare} />
          </Page>
        )
      }
    </AsyncPage>
  );
});
