import { Download, Upload } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { SheetPreview } from '#shared/rates/sheet-calls';
import type { SheetFormat } from '#shared/sheets/format';
import { callTask } from '../../data/task';
import { common } from '../../i18n/common';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Checkbox } from '../../ui/checkbox';
import { Grid, Grow, Row, Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { saveFile } from '../../ui/save-file';
import { Text } from '../../ui/text';
import { toast } from '../../ui/toast-store';
import { SheetChanges } from './sheet-changes';
import { SheetImport } from './sheet-import';
import { t } from './texts';

const formats: readonly SheetFormat[] = ['xlsx', 'csv'];

const Preview = observer(function Preview({
  name,
  preview,
  sheet,
}: {
  name: string;
  preview: SheetPreview;
  sheet: SheetImport;
}): ReactNode {
  const { changed, added, unchanged, guarded, ignoredColumns, changes } = preview;
  // A tick covers one preview: if that is made again, its warnings may be others.
  const [ticked, setTicked] = useState<string>();
  const confirmed = ticked === preview.digest;
  const apply = (): Promise<void> => sheet.apply(confirmed).then(() => toast.success(t.applied));
  return (
    <Card
      title={name}
      description={t.summary(changed, added, unchanged)}
      actions={
        <>
          <Button onPress={() => sheet.show(null)}>{common.cancel}</Button>
          <Button
            variant="primary"
            isDisabled={changes.length === 0 || (guarded > 0 && !confirmed)}
            onPress={apply}
          >
            {t.apply}
          </Button>
        </>
      }
    >
      {ignoredColumns.length > 0 && <Notice tone="warning">{t.ignored(ignoredColumns.join(', '))}</Notice>}
      {guarded > 0 && (
        <Checkbox
          label={t.overruleRows(guarded)}
          value={confirmed}
          onChange={(on) => setTicked(on ? preview.digest : undefined)}
        />
      )}
      {changes.length < changed + added && <Text tone="neutral">{t.firstShown(changes.length)}</Text>}
      {changes.length > 0 ? <SheetChanges changes={changes} /> : <Notice>{t.nothingChanges}</Notice>}
    </Card>
  );
});

export default observer(function SheetPage(): ReactNode {
  const [sheet] = useState(() => new SheetImport());
  const { stage } = sheet;
  return (
    <Page width="form" title={t.sheet}>
      <Grid columns={2}>
        <Card title={t.download} description={t.downloadHint}>
          <Grow />
          <Row>
            {formats.map((format) => (
              <Button
                key={format}
                icon={Download}
                onPress={() =>
                  callTask(common.preparingFile, 'office.rateSheet', { query: { format } }).then(saveFile)
                }
              >
                {format.toUpperCase()}
              </Button>
            ))}
          </Row>
        </Card>
        <Card title={t.upload} description={t.uploadHint}>
          <Grow />
          <Row>
            <FileTrigger
              acceptedFileTypes={['.xlsx', '.csv', '.txt']}
              onSelect={(files) => files?.[0] && void sheet.choose(files[0])}
            >
              <Button icon={Upload} variant={stage ? 'secondary' : 'primary'} isPending={sheet.reading}>
                {t.chooseFile}
              </Button>
            </FileTrigger>
          </Row>
        </Card>
      </Grid>
      {stage && 'problems' in stage && (
        <Notice tone="danger" title={t.notImported(stage.name)}>
          <Stack gap={0.5}>
            {stage.problems.map((problem) => (
              <p key={problem}>{problem}</p>
            ))}
          </Stack>
        </Notice>
      )}
      {stage && 'preview' in stage && <Preview key={stage.preview.digest} {...stage} sheet={sheet} />}
    </Page>
  );
});
