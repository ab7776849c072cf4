import { FileUp } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { MAX_LIST_BYTES, MAX_LIST_MEGABYTES } from '#shared/blocks/limits';
import type { BlockKind, ListPreview } from '#shared/blocks/schemas';
import { useForm } from '../../data/form-state';
import { callTask } from '../../data/task';
import { common } from '../../i18n/common';
import { formatNumber } from '../../i18n/numbers';
import { Button } from '../../ui/button';
import { FormDialog } from '../../ui/dialog';
import { Grid, Row, Stack } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Stat } from '../../ui/stat';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast-store';
import { EntryCell } from './entries';
import { t } from './texts';

interface Props {
  name: string;
  file: Uint8Array;
  preview: ListPreview;
}

const PreviewDialog = observer(function PreviewDialog({ name, file, preview }: Props): ReactNode {
  const { format, counts, revision, sample, skipped, problems } = preview;
  const form = useForm({
    initial: {},
    submit: async () => {
      await callTask(t.file.writing, 'office.importBlockList', { file, query: { name, revision } });
      toast.success(t.file.done);
    },
  });
  const contents = Object.entries(counts).map(
    ([kind, count]) => `${t.kind[kind as BlockKind]}: ${formatNumber(count)}`,
  );
  return (
    <FormDialog
      title={name}
      description={`${t.file.format[format]}. ${contents.join(' · ')}`}
      submitLabel={revision === 0 ? t.file.apply : t.file.replace}
      form={form}
      noFields
      wide
    >
      <Grid columns={3}>
        {(['added', 'kept', 'removed'] as const).map((change) => (
          <Stat key={change} label={t.file[change]}>
            {formatNumber(preview[change])}
          </Stat>
        ))}
      </Grid>
      {skipped > 0 && (
        <Notice tone="warning" title={t.file.skipped(formatNumber(skipped))}>
          <Stack gap={0.5}>
            {problems.map(({ row, text, why }) => (
              <Text key={`${row} ${text}`} size="small" as="div">
                {t.file.row(row)}: {text} — {why}
              </Text>
            ))}
          </Stack>
        </Notice>
      )}
      {sample.length > 0 && (
        <Table
          label={t.file.sample}
          rows={sample}
          rowKey={({ value }) => value}
          columns={[
            { title: t.file.sample, cell: ({ kind, value }) => <EntryCell kind={kind} value={value} /> },
            { title: common.reason, cell: ({ reason }) => reason },
          ]}
        />
      )}
    </FormDialog>
  );
});

function problemWith(files: File[]): string | false {
  if (files.length === 0) return t.file.chooseFirst;
  if (files.length > 1 && files.some(({ name }) => /\.xlsx$/i.test(name))) return t.file.oneWorkbook;
  return (
    files.reduce((bytes, { size }) => bytes + size, 0) > MAX_LIST_BYTES && t.file.tooLarge(MAX_LIST_MEGABYTES)
  );
}

/** A published list may come in several text files, which are sent as one. */
async function joined(files: File[]): Promise<Uint8Array> {
  return new Uint8Array(await new Blob(files.flatMap((file) => ['\n', file]).slice(1)).arrayBuffer());
}

/** With `name`, for a new edition of that list. */
export const ImportDialog = observer(function ImportDialog({ name = '' }: { name?: string }): ReactNode {
  const form = useForm({
    initial: { name, files: [] as File[] },
    required: ['name'],
    validate: ({ files }) => ({ files: problemWith(files) }),
    submit: async (values) => {
      const [file, query] = [await joined(values.files), { name: values.name.trim() }];
      const preview = await callTask(t.file.reading, 'office.previewBlockList', { file, query });
      modal.open(<PreviewDialog {...query} file={file} preview={preview} />);
    },
  });
  const files = form.field('files', 'file');
  function choose(chosen: File[]): void {
    files.onChange(chosen);
    if (!form.values.name) form.set('name', chosen[0]?.name.replace(/\.\w+$/, '').slice(0, 100) ?? '');
  }
  return (
    <FormDialog title={t.file.title} description={t.file.hint} submitLabel={t.file.preview} form={form}>
      <Row>
        <FileTrigger
          acceptedFileTypes={['.txt', '.csv', '.xlsx']}
          allowsMultiple
          onSelect={(list) => choose([...(list ?? [])])}
        >
          <Button icon={FileUp} autoFocus>
            {t.file.choose}
          </Button>
        </FileTrigger>
        <Text>{files.value.map((file) => file.name).join(', ')}</Text>
      </Row>
      {files.error && <Notice tone="danger">{files.error}</Notice>}
      <TextField label={t.lists.name} hint={t.file.nameHint} maxLength={100} {...form.field('name')} />
    </FormDialog>
  );
});
