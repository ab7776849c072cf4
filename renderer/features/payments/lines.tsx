import { CircleCheck } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { InboxLine, LineMeaning, PaymentLine } from '#shared/payments/calls';
import { usePageParam } from '../../data/address';
import { useForm } from '../../data/form-state';
import type { Send } from '../../data/intention';
import { useQuery } from '../../data/query';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Form } from '../../ui/form';
import { Columns } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Pager } from '../../ui/pager';
import { Choices } from './choices';
import { t } from './inbox-texts';
import { LineCard } from './line-card';
import { LineList } from './line-list';
import { meaningOf, signedSum } from './line-words';
import { UndoButton } from './undo-button';
import styles from './inbox.module.css';

function choicesKey({ id, suggestions }: InboxLine): string {
  return [
    id,
    ...suggestions.flatMap(({ claim, recorded }) => [claim?.number, recorded?.transactionId]),
  ].join();
}

/** The lines of one tab, with the chosen one beside them. */
export const Lines = observer(function Lines({
  tab,
  accountId,
}: {
  tab: keyof typeof t.none;
  accountId?: number;
}): ReactNode {
  const { catalogue } = useRoot();
  const [page, setPage] = usePageParam();
  const state = tab === 'all' ? undefined : tab;
  const query = useQuery('desk.payments', { query: { state, accountId, page } }, { topics: ['queue'] });
  const lines = query.data?.results ?? [];

  // If a colleague takes the chosen line away, no other slips under the keys in its place.
  const [chosenId, choose] = useState<number>();
  const [explained, setExplained] = useState<PaymentLine>();
  const first = lines.find(({ id }) => id !== explained?.id);
  if (chosenId === undefined && first && !query.pending) choose(first.id);
  const chosen = lines.find(({ id }) => id === chosenId);

  async function explain(line: InboxLine, body: LineMeaning, send: Send): Promise<void> {
    const after = lines.slice(lines.findIndex(({ id }) => id === line.id) + 1);
    const next = after.find((one) => one.state === 'unexplained');
    setExplained(await send('desk.explainPayment', { params: { id: line.id }, body }));
    choose(tab === 'all' ? line.id : next?.id);
    query.refresh();
  }
  const form = useForm({
    initial: { wish: null as { line: InboxLine; meaning: LineMeaning } | null },
    submit: ({ wish }, send) => wish && explain(wish.line, wish.meaning, send),
  });
  const undone = (): void => {
    choose(explained?.id);
    setExplained(undefined);
    query.refresh();
  };
  const turn = (to: number): void => {
    choose(undefined);
    setPage(to);
  };

  const empty = (
    <Empty icon={CircleCheck} tone={tab === 'all' ? 'neutral' : 'success'} title={t.none[tab]}>
      {t.sources}
    </Empty>
  );
  return (
    <>
      {explained && tab !== 'all' && (
        <Notice tone="success" action={<UndoButton line={explained} onDone={undone} />}>
          {t.done(signedSum(catalogue, explained), meaningOf(explained))}
        </Notice>
      )}
      <Form form={form}>
        <Async query={query} empty={empty}>
          {({ count }) => (
            <Columns shares={[1, 1]}>
              <Card>
                <LineList lines={lines} chosen={chosen} onChoose={choose} />
                <Pager count={count} page={page} onChange={turn} />
              </Card>
              <div className={styles.chosen}>
                {chosen ? (
                  <LineCard line={chosen} onChange={query.refresh}>
                    {chosen.state === 'unexplained' && (
                      <Choices
                        key={choicesKey(chosen)}
                        line={chosen}
                        explain={(meaning, send) => explain(chosen, meaning, send)}
                        explainNow={(meaning) => {
                          form.set('wish', { line: chosen, meaning });
                          return form.submit();
                        }}
                      />
                    )}
                  </LineCard>
                ) : (
                  <Empty title={t.choose} />
                )}
              </div>
            </Columns>
          )}
        </Async>
      </Form>
    </>
  );
});
