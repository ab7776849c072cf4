import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Page } from '#shared/api/fields';
import type { Reconciliation, UnseenRecord } from '#shared/payments/reconcile-calls';
import { call } from '../../data/client';
import { common } from '../../i18n/common';
import { formatNumber } from '../../i18n/numbers';
import { formatDateTime } from '../../i18n/times';
import { Permitted } from '../../stores/permitted';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Button, LinkButton } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { t as inbox } from './inbox-texts';
import { meaningOf, partyOf, signedSum, timeOf } from './line-words';
import { TieDialog } from './reconcile-dialogs';
import { t } from './reconcile-texts';

interface Props {
  reconciliation: Reconciliation;
  currency: string;
}

function shownOf({ results, count }: Page<unknown>): string {
  return results.length < count ? t.shown(results.length, formatNumber(count)) : '';
}

const Settle = observer(function Settle({
  record,
  accountId,
  currency,
}: {
  record: UnseenRecord;
  accountId: number;
  currency: string;
}): ReactNode {
  const { catalogue } = useRoot();
  const params = { id: accountId, transactionId: record.transactionId };
  const summary = `${meaningOf(record)}, ${signedSum(catalogue, { ...record, currency })}`;
  const askToAccept = (): void =>
    askToConfirm({
      title: t.acceptTitle,
      description: `${summary}. ${t.acceptHint}`,
      submitLabel: t.accept,
      withReason: true,
      run: (reason) => call('office.acceptUnseen', { params, body: { reason } }),
    });
  const askToVoid = (): void =>
    askToConfirm({
      title: t.voidTitle,
      description: `${summary}. ${record.explanation === 'payout' ? t.voidPayoutHint : t.voidHint}`,
      submitLabel: t.void,
      danger: true,
      withReason: true,
      run: (reason, send) => send('office.voidUnseen', { params, body: { reason } }),
    });
  return (
    <Row justify="end">
      {record.candidates.length > 0 && (
        <Button size="small" onPress={() => modal.open(<TieDialog record={record} summary={summary} />)}>
          {t.tie}
        </Button>
      )}
      {record.voidable && (
        <Button size="small" onPress={askToVoid}>
          {t.void}
        </Button>
      )}
      {!record.voidable && record.explanation === 'claim' && (
        <LinkButton size="small" to={`/desk/claims/${record.claim?.uuid}`}>
          {t.reverseOnClaim}
        </LinkButton>
      )}
      <Button size="small" onPress={askToAccept}>
        {t.accept}
      </Button>
    </Row>
  );
});

export const UnseenCard = observer(function UnseenCard({ reconciliation, currency }: Props): ReactNode {
  const { catalogue } = useRoot();
  const { accountId, unseen, coveredUntil } = reconciliation;
  if (unseen.count === 0 || !coveredUntil) return null;
  return (
    <Card title={t.unseen} description={`${t.coveredUntil(formatDateTime(coveredUntil))} ${shownOf(unseen)}`}>
      <Table
        label={t.unseen}
        rows={unseen.results}
        rowKey={({ transactionId }) => transactionId}
        columns={[
          {
            title: t.record,
            cell: ({ at, explanation, claim, note, actor }) => (
              <Captioned caption={[formatDateTime(at), note, actor].filter(Boolean).join(' · ')}>
                {inbox.explanation[explanation]}
                {claim && ' · '}
                {claim && <Link to={`/desk/claims/${claim.uuid}`}>{common.claim(claim.number)}</Link>}
              </Captioned>
            ),
          },
          {
            title: common.status,
            cell: ({ overdue }) =>
              overdue ? <Badge tone="danger">{t.neverSeen}</Badge> : <Badge>{t.mayShow}</Badge>,
          },
          {
            title: common.amount,
            align: 'end',
            cell: (record) => <Text nowrap>{signedSum(catalogue, { ...record, currency })}</Text>,
          },
          {
            title: t.settle,
            hideTitle: true,
            align: 'end',
            cell: (record) => (
              <Permitted to="keep-books">
                <Settle record={record} accountId={accountId} currency={currency} />
              </Permitted>
            ),
          },
        ]}
      />
    </Card>
  );
});

export const UnbookedCard = observer(function UnbookedCard({
  reconciliation,
}: Pick<Props, 'reconciliation'>): ReactNode {
  const { catalogue } = useRoot();
  const { accountId, unbooked, leftUnbooked } = reconciliation;
  if (unbooked.count === 0) return null;
  return (
    <Card
      title={t.unbooked}
      description={shownOf(unbooked)}
      actions={<LinkButton to={`/desk/payments?accountId=${accountId}`}>{t.toInbox}</LinkButton>}
    >
      {leftUnbooked > 0 && <Notice tone="danger">{t.left(leftUnbooked)}</Notice>}
      <Table
        label={t.unbooked}
        rows={unbooked.results}
        rowKey={({ id }) => id}
        columns={[
          { title: common.date, cell: (line) => <Text nowrap>{timeOf(line)}</Text> },
          {
            title: t.line,
            cell: (line) => (
              <Captioned caption={partyOf(line)[0]}>{line.purpose ?? inbox.source[line.source]}</Captioned>
            ),
          },
          {
            title: common.amount,
            align: 'end',
            cell: (line) => <Text nowrap>{signedSum(catalogue, line)}</Text>,
          },
        ]}
      />
    </Card>
  );
});
