import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import type { CashCounts } from '#shared/desk/schemas';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { useRoot } from '../../stores/root';
import { AsyncPage } from '../../ui/async-page';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { Text } from '../../ui/text';
import { CountDialog } from './count-dialog';
import { CountForm } from './count-form';
import { DealStore } from './deal-store';
import { DeskStore } from './desk-store';
import { printIfPossible, reportPaper } from './papers';
import { t } from './texts';

export default observer(function ClosingPage(): ReactNode {
  const id = Number(useParams().id);
  const root = useRoot();
  const desk = root.store(DeskStore);
  const report = useQuery('desk.report', { params: { id } });

  async function compare(counts: CashCounts): Promise<void> {
    const { lines } = await call('desk.previewClosing', { params: { id }, body: { counts } });
    modal.open(
      <CountDialog
        lines={lines}
        texts={t}
        description={t.closingIsFinal}
        submitLabel={t.closeShift}
        book={async (body, send) => {
          const closed = await send('desk.closeShift', { params: { id }, body: { ...body, counts } });
          void printIfPossible(reportPaper(closed));
          root.store(DealStore).clear();
          await root.navigate(`/desk/shifts/${id}`);
          desk.forgetCounts();
        }}
      />,
    );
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
