import { Upload } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Grid, Grow, Row, Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { ExportButtons } from '../exports/export-buttons';
import { SheetImport } from './sheet-import';
import { SheetPreviewCards } from './sheet-preview';
import { t } from './texts';

export default observer(function SheetPage(): ReactNode {
  const [sheet] = useState(() => new SheetImport());
  const { stage } = sheet;
  return (
    <Page width="form" title={t.sheet}>
      <Grid columns={2}>
        <Card title={t.download} description={t.downloadHint}>
          <Grow />
          <ExportButtons of="office.rateSheet" query={{}} />
        </Card>
        <Card title={t.upload} description={t.uploadHint}>
          <Grow />
          <Row>
            <FileTrigger
              acceptedFileTypes={['.xlsx', '.csv', '.txt', '.xml']}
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
      {stage && 'preview' in stage && <SheetPreviewCards {...stage} sheet={sheet} />}
    </Page>
  );
});
