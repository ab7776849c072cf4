import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { BookCalendar } from '#shared/reports/book-calls';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { ExportButtons, type Export } from '../exports/export-buttons';
import { PeriodFields, usePeriod } from './period';
import { ReportPage, Toolbar } from './report-page';
import { r } from './report-texts';

/** All that an accountant is handed for a period. */
const Files = observer(function Files({ calendar }: { calendar: BookCalendar }): ReactNode {
  const [query] = usePeriod(calendar);
  const files: [keyof typeof r.file, Export][] = [
    ['journal', { of: 'office.journal', query }],
    ['claims', { of: 'office.exportClaims', query: { ...query, order: 'oldest' } }],
    ['register', { of: 'desk.exportRegister', query }],
    ['payments', { of: 'office.exportPayments', query }],
    ['margin', { of: 'office.exportEntries', query: { ...query, figure: 'margin' } }],
    ['costs', { of: 'office.exportEntries', query: { ...query, figure: 'costs' } }],
  ];
  return (
    <>
      <Toolbar>
        <PeriodFields calendar={calendar} />
      </Toolbar>
      <Card>
        <Table
          label={r.tab.files}
          rows={files}
          rowKey={([name]) => name}
          columns={[
            {
              title: r.contents,
              cell: ([name]) => (
                <Captioned caption={r.fileHint[name]}>
                  <Text strong>{r.file[name]}</Text>
                </Captioned>
              ),
            },
            { title: r.format, cell: ([, file]) => <ExportButtons {...file} /> },
          ]}
        />
      </Card>
    </>
  );
});

export default function FilesPage(): ReactNode {
  return <ReportPage report="files">{(calendar) => <Files calendar={calendar} />}</ReportPage>;
}
