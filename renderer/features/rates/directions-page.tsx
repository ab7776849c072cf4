import { Activity, ArrowLeftRight, Plus, SearchX } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { OfficeDirection } from '#shared/rates/direction-calls';
import { useChoiceParam, usePageParam, useTextParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Grid, Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { Pager } from '../../ui/pager';
import { SearchField } from '../../ui/search-field';
import { Select } from '../../ui/select';
import { Text } from '../../ui/text';
import { ChainNotice } from './chain-notice';
import { DirectionDialog } from './direction-dialog';
import { nameOfPair } from './direction-terms';
import { DirectionsTable } from './directions-table';
import { m } from './market-texts';
import { MoveToMarketDialog } from './move-to-market-dialog';
import { PausedNotice } from './paused-notice';
import { PausedPrices } from './paused-prices';
import { t } from './texts';

const PAGE_SIZE = 50;
const states = ['open', 'paused', 'off'] as const;

export default observer(function DirectionsPage(): ReactNode {
  const [state, setState] = useChoiceParam('state', ['all', ...states]);
  const [search, setSearch] = useTextParam('search');
  const [page, setPage] = usePageParam();
  const query = {
    state: state === 'all' ? undefined : state,
    search: search.trim() || undefined,
    page,
    size: PAGE_SIZE,
  };
  const directions = useQuery('office.directions', { query }, { topics: ['rates', 'catalogue'] });
  const showSaved = (saved: OfficeDirection): void => {
    const { data } = directions;
    const results = data?.results.map((row) => (nameOfPair(row) === nameOfPair(saved) ? saved : row));
    if (data && results) directions.set({ ...data, results });
  };

  const empty =
    query.state || query.search ? (
      <Empty icon={SearchX} title={t.nothingFound} />
    ) : (
      <Empty icon={ArrowLeftRight} title={t.noDirections}>
        {t.noDirectionsHint}
      </Empty>
    );
  return (
    <Page
      title={t.directions}
      actions={
        <>
          <Button icon={Activity} onPress={() => modal.open(<MoveToMarketDialog search={search} />)}>
            {m.move}
          </Button>
          <Button variant="primary" icon={Plus} onPress={() => modal.open(<DirectionDialog />)}>
            {t.newDirection}
          </Button>
        </>
      }
    >
      <PausedNotice />
      <PausedPrices />
      <ChainNotice />
      <Grid columns={[3, 1]} gap={1}>
        <SearchField
          label={common.search}
          placeholder={t.searchHint}
          maxLength={100}
          value={search}
          onChange={setSearch}
        />
        <Select
          label={common.status}
          hideLabel
          value={state}
          onChange={setState}
          options={[
            { value: 'all', label: common.all },
            ...states.map((value) => ({ value, label: t[value] })),
          ]}
        />
      </Grid>
      <Card>
        <Async query={directions} empty={empty}>
          {({ count, results }) => (
            <>
              <Row justify="space-between">
                <Text tone="neutral" size="small">
                  {t.count(count)}. {t.keys}
                </Text>
                <Pager count={count} page={page} size={PAGE_SIZE} onChange={setPage} />
              </Row>
              <DirectionsTable rows={results} onSaved={showSaved} />
            </>
          )}
        </Async>
      </Card>
    </Page>
  );
});
