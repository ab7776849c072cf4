import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { operationName } from '#shared/desk/document-names';
import type { TillDocument } from '#shared/desk/schemas';
import { common } from '../../i18n/common';
import { localize } from '../../i18n/language';
import { formatDateTime, formatTime } from '../../i18n/times';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Table, type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import { isNegative, magnitudeOf } from '../catalogue/amount-sign';
import { Money } from '../catalogue/money';
import { DocumentDialog } from './document-dialog';
import { documentTitle } from './figures';
import { words } from './slip-texts';
import { t } from './texts';
import styles from './documents-table.module.css';

const MOST_LISTED = 3;

function cashColumn(title: string, out: boolean): Column<TillDocument> {
  return {
    title,
    align: 'end',
    cell({ cash }) {
      const sums = cash.filter(({ amount }) => isNegative(amount) === out);
      if (sums.length > MOST_LISTED) return <Text nowrap>{t.currencies(sums.length)}</Text>;
      return sums.map(({ currency, asset, amount }) => (
        <div key={currency}>
          <Money amount={magnitudeOf(amount)} currency={asset} />
        </div>
      ));
    },
  };
}

const Operation = observer(function Operation({ document }: { document: TillDocument }): ReactNode {
  const { kind, reverses, claimNumber, reversed, deal } = document;
  return (
    <Row gap={0.5}>
      {reverses ? words.reverses(reverses) : localize(operationName(document))}
      {claimNumber && (
        <Text tone="neutral">{reverses ? common.claim(claimNumber) : t.number(claimNumber)}</Text>
      )}
      {kind === 'deal' && deal?.terms === 'special' && <Badge tone="info">{words.specialRate}</Badge>}
      {kind === 'deal' && deal?.terms === 'paper' && <Badge>{words.paper}</Badge>}
      {reversed && <Badge tone="warning">{words.reversed}</Badge>}
    </Row>
  );
});

interface Props {
  label: string;
  documents: readonly TillDocument[];
  /** The documents are all of one shift, so the date and the till are not shown. */
  ofOneShift?: boolean;
}

export const DocumentsTable = observer(function DocumentsTable({
  label,
  documents,
  ofOneShift,
}: Props): ReactNode {
  const formatMoment = ofOneShift ? formatTime : formatDateTime;
  const columns: Column<TillDocument>[] = [
    {
      title: t.document,
      cell: (document) => (
        <div className={styles.opener}>
          <Button
            size="small"
            variant="quiet"
            onPress={() => modal.open(<DocumentDialog document={document} />)}
          >
            <Text nowrap>{documentTitle(document)}</Text>
          </Button>
        </div>
      ),
    },
    { title: t.time, cell: ({ at, branch }) => <Text nowrap>{formatMoment(at, branch.timeZone)}</Text> },
    ...(ofOneShift
      ? []
      : [{ title: t.till, cell: ({ till }: TillDocument) => <Text nowrap>{till.name}</Text> }]),
    { title: t.operation, cell: (document) => <Operation document={document} /> },
    cashColumn(words.taken, false),
    cashColumn(words.given, true),
  ];
  return <Table label={label} rows={documents} rowKey={({ id }) => id} columns={columns} />;
});
