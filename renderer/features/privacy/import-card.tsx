import { Upload } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { ImportPreview } from '#shared/privacy/calls';
import { MAX_IMPORT_BYTES, MAX_IMPORT_MEGABYTES, MAX_IMPORT_ROWS } from '#shared/privacy/limits';
import { Failure } from '../../data/client';
import { callTask } from '../../data/task';
import { common } from '../../i18n/common';
import { formatNumber } from '../../i18n/numbers';
import { Button } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Fact, Facts } from '../../ui/facts';
import { Grid, Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Stat } from '../../ui/stat';
import { Table } from '../../ui/table';
import { useBaseCurrency } from '../catalogue/base-currency';
import { BaseMoney } from '../catalogue/base-money';
import { columnNames, t } from './texts';

type Stage =
  | { is: 'reading' }
  | { is: 'refused'; name: string; problem: string }
  | { is: 'read'; name: string; file: Uint8Array; preview: ImportPreview; stopped?: true }
  | { is: 'done'; added: number; known: number };

/** Null if the person cancels the reading. */
async function read(chosen: File): Promise<Stage | null> {
  const { name, size } = chosen;
  if (size > MAX_IMPORT_BYTES) return { is: 'refused', name, problem: t.tooLarge(MAX_IMPORT_MEGABYTES) };
  try {
    const file = new Uint8Array(await chosen.arrayBuffer());
    return {
      is: 'read',
      name,
      file,
      preview: await callTask(t.reading, 'office.previewCustomers', { file }),
    };
  } catch (thrown) {
    const { code, fields, message } = Failure.from(thrown);
    return code === 'cancelled' ? null : { is: 'refused', name, problem: fields['file']?.[0] ?? message };
  }
}

const Findings = observer(function Findings({ preview }: { preview: ImportPreview }): ReactNode {
  const { columns, added, known, turnover, sample } = preview;
  const understood = columns.flatMap(({ title, meaning }) =>
    meaning ? `${title} → ${columnNames[meaning]}` : [],
  );
  const left = columns.flatMap(({ title, meaning }) => (meaning ? [] : title));
  return (
    <>
      <Grid columns={3}>
        <Stat label={t.added}>{added}</Stat>
        <Stat label={t.known} hint={known > 0 ? t.knownHint : undefined}>
          {known}
        </Stat>
        <Stat label={t.turnover}>
          <BaseMoney amount={turnover} />
        </Stat>
      </Grid>
      <Facts>
        <Fact label={t.columnsRead}>{understood.join(', ')}</Fact>
        {left.length > 0 && <Fact label={t.columnsLeft}>{left.join(', ')}</Fact>}
      </Facts>
      {sample.length > 0 && (
        <Table
          label={t.firstRows}
          rows={sample}
          rowKey={({ row }) => row}
          columns={[
            { title: t.row, cell: ({ row }) => row },
            {
              title: common.customer,
              cell: ({ name, details }) => <Captioned caption={details.join(' · ')}>{name}</Captioned>,
            },
            {
              title: t.turnover,
              align: 'end',
              cell: (row) => row.turnover && <BaseMoney amount={row.turnover} />,
            },
          ]}
        />
      )}
    </>
  );
});

const Problems = observer(function Problems({ skipped, problems }: ImportPreview): ReactNode {
  if (skipped === 0) return null;
  return (
    <>
      <Notice tone="warning" title={t.skipped(skipped)}>
        {t.skippedHint} {skipped > problems.length && t.firstNamed(problems.length)}
      </Notice>
      <Table
        label={t.skipped(skipped)}
        rows={problems}
        rowKey={({ row }) => row}
        columns={[
          { title: t.row, cell: ({ row }) => row },
          { title: t.problem, cell: ({ text }) => text },
        ]}
      />
    </>
  );
});

export const ImportCard = observer(function ImportCard(): ReactNode {
  const base = useBaseCurrency();
  const [stage, setStage] = useState<Stage | null>(null);
  const choose = async (chosen: File): Promise<void> => {
    setStage({ is: 'reading' });
    setStage(await read(chosen));
  };
  const write = async (ready: Extract<Stage, { is: 'read' }>): Promise<void> => {
    try {
      setStage({
        is: 'done',
        ...(await callTask(t.importing, 'office.importCustomers', { file: ready.file })),
      });
    } catch (thrown) {
      setStage({ ...ready, stopped: true });
      throw thrown;
    }
  };
  const good = stage?.is === 'read' ? stage.preview.added + stage.preview.known : 0;
  return (
    <Card title={t.importTitle} description={t.importHint(formatNumber(MAX_IMPORT_ROWS), base)}>
      <Row>
        <FileTrigger
          acceptedFileTypes={['.xlsx', '.csv', '.txt']}
          onSelect={(files) => files?.[0] && void choose(files[0])}
        >
          <Button icon={Upload} isPending={stage?.is === 'reading'}>
            {t.chooseFile}
          </Button>
        </FileTrigger>
        {stage && 'name' in stage && <span>{stage.name}</span>}
      </Row>
      {stage?.is === 'refused' && <Notice tone="danger">{stage.problem}</Notice>}
      {stage?.is === 'done' && <Notice tone="success">{t.imported(stage.added, stage.known)}</Notice>}
      {stage?.is === 'read' && (
        <>
          <Findings preview={stage.preview} />
          <Problems {...stage.preview} />
          {stage.stopped && <Notice tone="warning">{t.stopped}</Notice>}
          <Row justify="end">
            <Button variant="primary" isDisabled={good === 0} onPress={() => write(stage)}>
              {t.importThem(good)}
            </Button>
          </Row>
        </>
      )}
    </Card>
  );
});
