import { CircleCheck } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { MovePreview, MoveTerms } from '#shared/rates/market-calls';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatPercent } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/checkbox';
import { Dialog } from '../../ui/dialog';
import { Empty } from '../../ui/empty';
import { Row, Stack } from '../../ui/layout';
import { LongTable } from '../../ui/long-table';
import { useCloseModal } from '../../ui/modal-host';
import { Notice } from '../../ui/notice';
import { SearchField } from '../../ui/search-field';
import { Segmented } from '../../ui/segmented';
import { Text } from '../../ui/text';
import { toast } from '../../ui/toast-store';
import { ChainWarning } from './chain-notice';
import { describeRate, nameOfPair } from './direction-terms';
import { m } from './market-texts';
import { t } from './texts';

const PAGE_SIZE = 5;

const Changes = observer(function Changes({ preview }: { preview: MovePreview }): ReactNode {
  const { catalogue } = useRoot();
  const { count, changes, chain, paused } = preview;
  if (count === 0) return <Empty icon={CircleCheck} title={m.nothingToMove} />;
  const offer = (change: (typeof changes)[number], when: 'before' | 'after'): ReactNode => (
    <Stack gap={0}>
      <Text size="small" nowrap>
        {describeRate(catalogue, change, change[when].rate)}
      </Text>
      <Text size="small" tone="neutral">
        {m.marginOf(formatPercent(change[when].margin))}
      </Text>
    </Stack>
  );
  return (
    <>
      {chain && <ChainWarning chain={chain} />}
      {paused > 0 && <Notice tone="warning">{m.wouldPause(paused)}</Notice>}
      <LongTable
        label={t.changes}
        rows={changes}
        size={PAGE_SIZE}
        rowKey={nameOfPair}
        columns={[
          { title: t.direction, cell: (change) => <Text size="small">{nameOfPair(change)}</Text> },
          { title: m.now, cell: (change) => offer(change, 'before') },
          { title: m.afterwards, cell: (change) => offer(change, 'after') },
          {
            title: m.forCustomer,
            align: 'end',
            cell: ({ percent }) => (Number(percent) > 0 ? '+' : '') + formatPercent(percent),
          },
        ]}
      />
      {count > changes.length && (
        <Text tone="neutral" size="small">
          {m.furthest(changes.length)}
        </Text>
      )}
    </>
  );
});

export const MoveToMarketDialog = observer(function MoveToMarketDialog({
  search,
}: {
  search: string;
}): ReactNode {
  const close = useCloseModal();
  const [terms, setTerms] = useState<MoveTerms>({ search, margins: 'fit', which: 'by_hand' });
  const preview = useQuery('office.previewMoveToMarket', { query: terms }, { topics: ['rates'] });
  const { count = 0, digest = '', chain } = preview.data ?? {};
  const move = async (): Promise<void> => {
    const moved = await call('office.moveToMarket', { body: { ...terms, digest } });
    toast.success(m.movedOver(moved.count));
    close();
  };
  return (
    <Dialog wide title={m.move} description={m.moveHint}>
      <SearchField
        label={common.search}
        placeholder={t.searchHint}
        autoFocus
        maxLength={100}
        value={terms.search ?? ''}
        onChange={(words) => setTerms({ ...terms, search: words })}
      />
      <Row justify="space-between">
        <Segmented
          label={m.margins}
          value={terms.margins}
          onChange={(margins) => setTerms({ ...terms, margins })}
          options={[
            { value: 'fit', label: m.fit },
            { value: 'keep', label: m.keep },
          ]}
        />
        <Checkbox
          label={m.withFeeds}
          value={terms.which === 'all'}
          onChange={(all) => setTerms({ ...terms, which: all ? 'all' : 'by_hand' })}
        />
      </Row>
      <Async query={preview}>{(shown) => <Changes key={shown.digest} preview={shown} />}</Async>
      <Row justify="end">
        <Button onPress={close}>{common.cancel}</Button>
        <Button
          variant={chain ? 'danger' : 'primary'}
          isDisabled={count === 0 || preview.pending}
          onPress={move}
        >
          {m.moveThese(count)}
        </Button>
      </Row>
    </Dialog>
  );
});
