import { Mail } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { ClaimStatus } from '#shared/claims/status';
import type { AccountLetterKind, OutboxLetter } from '#shared/mail/calls';
import { useChoiceParam, usePageParam } from '../../data/address';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatTime } from '../../i18n/times';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { claimStatusNames } from '../../ui/claim-status';
import { Empty } from '../../ui/empty';
import { Row } from '../../ui/layout';
import { Moment } from '../../ui/moment';
import { PagedTable } from '../../ui/paged-table';
import { Segmented } from '../../ui/segmented';
import { type Column } from '../../ui/table';
import { Text } from '../../ui/text';
import type { Tone } from '../../ui/tone';
import { t } from './texts';

const filters = ['all', 'waiting', 'failed', 'sent'] as const;
const tones: Record<OutboxLetter['state'], Tone> = {
  waiting: 'neutral',
  sending: 'info',
  sent: 'success',
  failed: 'danger',
};

function topicOf({ kind, exactKind, claimNumber }: OutboxLetter): string {
  if (claimNumber === null) return t.kind[(exactKind in t.kind ? exactKind : kind) as AccountLetterKind];
  const news =
    exactKind in t.news ? t.news[exactKind as keyof typeof t.news] : claimStatusNames[kind as ClaimStatus];
  return `${common.claim(claimNumber)} · ${news}`;
}

function deliveryProblemOf({ fault, attempts, state, dueAt }: OutboxLetter): string | null {
  const next = state === 'waiting' && dueAt ? `, ${t.outbox.nextAt(formatTime(dueAt))}` : '';
  return fault && `${t.fault[fault]}: ${t.outbox.attempts(attempts)}${next}`;
}

export const OutboxCard = observer(function OutboxCard(): ReactNode {
  const [filter, setFilter] = useChoiceParam('state', filters);
  const [page] = usePageParam();
  const letters = useQuery(
    'office.outbox',
    { query: { page, state: filter === 'all' ? undefined : filter } },
    { topics: ['mail', 'queue'] },
  );
  const columns: Column<OutboxLetter>[] = [
    { title: common.date, cell: ({ createdAt }) => <Moment at={createdAt} /> },
    { title: t.outbox.to, cell: ({ recipient }) => <Text truncate>{recipient}</Text> },
    { title: t.outbox.letter, cell: topicOf },
    {
      title: common.status,
      cell: (letter) => (
        <Row>
          <Badge tone={tones[letter.state]}>{t.state[letter.state]}</Badge>
          {letter.fault && (
            <Text tone="neutral" size="small">
              {deliveryProblemOf(letter)}
            </Text>
          )}
        </Row>
      ),
    },
    {
      title: common.retry,
      hideTitle: true,
      align: 'end',
      cell: ({ id, state, fault }) =>
        (state === 'failed' || (state === 'waiting' && fault)) && (
          <Button size="small" onPress={() => call('office.retryLetter', { params: { id } })}>
            {common.retry}
          </Button>
        ),
    },
  ];
  const options = filters.map((value) => ({ value, label: value === 'all' ? common.all : t.state[value] }));
  return (
    <Card
      title={t.outbox.title}
      description={t.outbox.description}
      actions={<Segmented label={common.status} options={options} value={filter} onChange={setFilter} />}
    >
      <PagedTable
        query={letters}
        empty={
          <Empty icon={Mail} title={t.noLetters}>
            {filter === 'all' && t.noLettersHint}
          </Empty>
        }
        label={t.outbox.title}
        rowKey={({ id }) => id}
        columns={columns}
      />
    </Card>
  );
});
