import { Ticket } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { usePageParam } from '../../data/address';
import type { Reply } from '../../data/client';
import { useQuery } from '../../data/query';
import { formatPercent } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { CopyButton } from '../../ui/copy-button';
import { Empty } from '../../ui/empty';
import { Fact, Facts } from '../../ui/facts';
import { Grid, Row, Stack } from '../../ui/layout';
import { Page } from '../../ui/page';
import { Pager } from '../../ui/pager';
import { Text } from '../../ui/text';
import { datesOf, directionName, PromocodeBadge, usesOf } from './promocode-facts';
import { t } from './texts';

const Offer = observer(function Offer({
  offer,
}: {
  offer: Reply<'loyalty.promocodes'>['results'][number];
}): ReactNode {
  const { catalogue } = useRoot();
  const { code, value, state, directions, used, customerCap } = offer;
  return (
    <Card
      title={code}
      actions={
        <Row>
          <PromocodeBadge state={state} />
          {state === 'active' && <CopyButton text={code} label={code} />}
        </Row>
      }
    >
      <Row align="baseline">
        <Text size="figure" strong>
          {formatPercent(value)}
        </Text>
        <Text tone="neutral">{t.discounts.offMargin}</Text>
      </Row>
      <Facts>
        <Fact label={t.promocodes.dates}>{datesOf(offer)}</Fact>
        <Fact label={t.promocodes.used}>{usesOf(used, customerCap)}</Fact>
        <Fact label={t.promocodes.directions}>
          <Stack gap={0}>
            {directions.length === 0 && t.promocodes.anyDirection}
            {directions.map((pair) => (
              <div key={`${pair.from}/${pair.to}`}>{directionName(catalogue, pair)}</div>
            ))}
          </Stack>
        </Fact>
      </Facts>
    </Card>
  );
});

export default observer(function PromocodesPage(): ReactNode {
  const [page, setPage] = usePageParam();
  const promocodes = useQuery('loyalty.promocodes', { query: { page } }, { topics: ['loyalty'] });
  const empty = (
    <Card>
      <Empty icon={Ticket} title={t.promocodes.none}>
        {t.promocodes.noneHint}
      </Empty>
    </Card>
  );
  return (
    <Page title={t.promocodes.title} description={t.promocodes.about}>
      <Async query={promocodes} empty={empty}>
        {({ count, results }) => (
          <>
            <Grid minRem={22}>
              {results.map((offer) => (
                <Offer key={offer.code} offer={offer} />
              ))}
            </Grid>
            <Pager count={count} page={page} onChange={setPage} />
          </>
        )}
      </Async>
    </Page>
  );
});
