import { LockKeyhole } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { CashCounts, CountLine } from '#shared/desk/schemas';
import { trimmed } from '#shared/money/amount';
import { call, type Input, type Reply } from '../../data/client';
import { useForm } from '../../data/form-state';
import type { Send } from '../../data/intention';
import { useQuery } from '../../data/query';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { FormDialog } from '../../ui/dialog';
import { Empty } from '../../ui/empty';
import { Kbd } from '../../ui/kbd';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Select } from '../../ui/select';
import { isZero } from '../catalogue/amount-sign';
import { CountForm } from './count-form';
import { CountTable } from './count-table';
import { DeskStore } from './desk-store';
import { HotButton } from './hot-button';
import { useHotkeys } from './hotkeys';
import { useShownCount } from './shown-count';
import { t } from './texts';
import { tillOptions } from './till-options';

const GapDialog = observer(function GapDialog({
  lines: first,
  open,
}: {
  lines: CountLine[];
  open: (shown: CountLine[], send: Send) => Promise<void>;
}): ReactNode {
  const [lines, showNewer] = useShownCount(first);
  const form = useForm({ initial: {}, submit: (_, send) => open(lines, send).catch(showNewer) });
  return (
    <FormDialog title={t.gapFound} submitLabel={t.openWithGap} danger wide form={form}>
      <CountTable lines={lines} expectedTitle={t.lastClose} />
    </FormDialog>
  );
});

const OpeningForm = observer(function OpeningForm({ free }: { free: Reply<'desk.tills'> }): ReactNode {
  const root = useRoot();
  const desk = root.store(DeskStore);

  const [tillId, setTillId] = useState(free[0]?.id ?? 0);
  const count = desk.countFor('opening');
  const next = free[(free.findIndex(({ id }) => id === tillId) + 1) % free.length];
  useHotkeys({ F5: next && (() => setTillId(next.id)) });

  async function check(counts: CashCounts): Promise<void> {
    const { lines } = await call('desk.previewOpening', { params: { id: tillId }, body: { counts } });
    const inputFor = (shown: CountLine[]): Input<'desk.openShift'> => ({ body: { tillId, counts, shown } });
    async function opened(): Promise<void> {
      await desk.reload();
      desk.forgetCounts();
    }
    // With no difference nothing is booked, and a lost answer is made good by the news of the open shift.
    if (lines.every(({ difference }) => isZero(difference)))
      return call('desk.openShift', inputFor(lines)).then(opened);
    modal.open(
      <GapDialog
        lines={lines}
        open={(shown, send) => send('desk.openShift', inputFor(shown)).then(opened)}
      />,
    );
  }

  function fillFromBooks(): void {
    const balances = free.find(({ id }) => id === tillId)?.balances ?? [];
    for (const { currency, amount } of balances) count.setTotal(currency, trimmed(amount));
  }

  return (
    <Page
      title={t.openShift}
      description={t.openHint}
      actions={
        <Select
          label={t.till}
          hideLabel
          before={<Kbd>F5</Kbd>}
          options={tillOptions(root.catalogue, free)}
          value={tillId}
          onChange={setTillId}
        />
      }
    >
      {root.catalogue.settings?.office.demo && (
        <Notice
          action={
            <HotButton chord="Alt+KeyD" size="small" onPress={fillFromBooks}>
              {t.fillFromBooks}
            </HotButton>
          }
        >
          {t.demoCount}
        </Notice>
      )}
      <CountForm count={count} onCounted={check} />
    </Page>
  );
});

export const Opening = observer(function Opening(): ReactNode {
  const me = useRoot().session.user?.id;
  const tills = useQuery('desk.tills', {}, { topics: ['till', 'catalogue'] });
  // The cashier's own till counts as free, so that the form stays up until the new shift has loaded.
  const free = tills.data?.filter(({ openShift }) => !openShift || openShift.cashier.id === me) ?? [];
  if (free.length > 0) return <OpeningForm free={free} />;
  const none = (
    <Empty icon={LockKeyhole} title={t.noFreeTill}>
      {t.noFreeTillHint}
    </Empty>
  );
  return (
    <Page title={t.openShift}>
      <Card>
        <Async query={tills} empty={none}>
          {() => none}
        </Async>
      </Card>
    </Page>
  );
});
