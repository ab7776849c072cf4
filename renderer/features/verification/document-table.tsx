import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { DocumentInfo } from '#shared/verification/calls';
import { common } from '../../i18n/common';
import { formatNumber } from '../../i18n/numbers';
import { formatDateTime } from '../../i18n/times';
import { Table, type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { t } from './texts';

export const DocumentTable = observer(function DocumentTable({
  documents,
  more = [],
}: {
  documents: DocumentInfo[];
  more?: Column<DocumentInfo>[];
}): ReactNode {
  return (
    <Table
      label={t.documents}
      rows={documents}
      rowKey={({ id }) => id}
      columns={[
        { title: t.file, cell: ({ name }) => <Text truncate>{name}</Text> },
        { title: common.date, cell: ({ createdAt }) => formatDateTime(createdAt) },
        {
          title: t.size,
          align: 'end',
          cell: ({ size }) => t.kilobytes(formatNumber(Math.ceil(size / 1024))),
        },
        ...more,
      ]}
    />
  );
});
