import { Upload } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { ImportedStatement } from '#shared/payments/statement-calls';
import { MAX_STATEMENT_BYTES, MAX_STATEMENT_MEGABYTES } from '#shared/payments/statement-limits';
import { Failure } from '../../data/client';
import { useQuery } from '../../data/query';
import { callTask } from '../../data/task';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import type { AccountSectionProps } from '../reserves/money-account-page';
import { StatementColumnsDialog } from './statement-columns-dialog';
import { t } from './statement-texts';

interface Upload {
  name: string;
  file: Uint8Array;
  query: { columns?: string; sameAccount?: 'true' };
}

type Outcome =
  | { name: string; imported: ImportedStatement }
  /** `retry` is the same upload, for a manager who says that its account is this one. */
  | { problem: string; retry?: Upload };

/** What did not match by itself. */
const Unexplained = observer(function Unexplained({ accountId }: { accountId: number }): ReactNode {
  const { data } = useQuery(
    'desk.payments',
    { query: { state: 'unexplained', accountId, size: 1 } },
    { topics: ['queue'] },
  );
  return data && t.unexplained(data.count);
});

const OutcomeNotices = observer(function OutcomeNotices({
  accountId,
  outcome,
  onRetry,
}: {
  accountId: number;
  outcome: Outcome;
  onRetry: (upload: Upload) => Promise<void>;
}): ReactNode {
  if ('problem' in outcome) {
    const { problem, retry } = outcome;
    return (
      <Notice tone="danger" action={retry && <Button onPress={() => onRetry(retry)}>{t.sameAccount}</Button>}>
        {retry ? `${problem}. ${t.sameAccountHint}` : problem}
      </Notice>
    );
  }
  const { added, repeated, warnings } = outcome.imported;
  return (
    <>
      <Notice tone="success">
        {t.imported(outcome.name, String(added), String(repeated))} <Unexplained accountId={accountId} />
      </Notice>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
    </>
  );
});

/** Imports a bank's statement into an account's lines. */
export const StatementCard = observer(function StatementCard({ account }: AccountSectionProps): ReactNode {
  const { catalogue } = useRoot();
  const [outcome, setOutcome] = useState<Outcome>();
  const [reading, setReading] = useState(false);
  const params = { id: account.id };
  if (catalogue.currency(account.currency)?.kind !== 'bank') return null;

  async function send({ name, file, query }: Upload): Promise<void> {
    try {
      setOutcome({
        name,
        imported: await callTask(t.reading, 'office.importStatement', { params, file, query }),
      });
    } catch (thrown) {
      const { code, message, reply } = Failure.from(thrown);
      if (code === 'choose_columns') return askForColumns({ name, file, query });
      if (code !== 'other_account' || !reply?.['mayAdopt']) throw thrown;
      setOutcome({ problem: message, retry: { name, file, query: { ...query, sameAccount: 'true' } } });
    }
  }

  async function askForColumns({ name, file, query }: Upload): Promise<void> {
    const choice = await callTask(t.reading, 'office.statementColumns', { params, file });
    modal.open(
      <StatementColumnsDialog
        choice={choice}
        onChosen={(columns) => send({ name, file, query: { ...query, columns: JSON.stringify(columns) } })}
      />,
    );
  }

  async function start(work: () => Promise<void>): Promise<void> {
    setOutcome(undefined);
    setReading(true);
    try {
      await work();
    } catch (thrown) {
      const { code, message } = Failure.from(thrown);
      if (code !== 'cancelled') setOutcome({ problem: message });
    }
    setReading(false);
  }

  function choose(chosen: File | undefined, next: (upload: Upload) => Promise<void>): void {
    if (!chosen) return;
    if (chosen.size > MAX_STATEMENT_BYTES)
      return setOutcome({ problem: t.tooLarge(MAX_STATEMENT_MEGABYTES) });
    void start(async () =>
      next({ name: chosen.name, file: new Uint8Array(await chosen.arrayBuffer()), query: {} }),
    );
  }

  return (
    <Card title={t.title} description={t.hint}>
      {outcome && (
        <OutcomeNotices
          accountId={account.id}
          outcome={outcome}
          onRetry={(upload) => start(() => send(upload))}
        />
      )}
      <Row>
        <FileTrigger
          acceptedFileTypes={['.txt', '.xml', '.csv', '.xlsx']}
          onSelect={(files) => choose(files?.[0], send)}
        >
          <Button icon={Upload} isPending={reading}>
            {t.upload}
          </Button>
        </FileTrigger>
        <FileTrigger
          acceptedFileTypes={['.csv', '.xlsx']}
          onSelect={(files) => choose(files?.[0], askForColumns)}
        >
          <Button variant="quiet" isDisabled={reading}>
            {t.withColumns}
          </Button>
        </FileTrigger>
      </Row>
    </Card>
  );
});
