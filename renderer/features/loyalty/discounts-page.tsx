import { BadgePercent } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Reply } from '../../data/client';
import { useQuery } from '../../data/query';
import { formatPercent } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Grid } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Progress } from '../../ui/progress';
import { Stat } from '../../ui/stat';
import { Text } from '../../ui/text';
import { useBaseCurrency } from '../catalogue/base-currency';
import { Money } from '../catalogue/money';
import { SignInButton } from '../session/sign-in-button';
import { t } from './texts';
import styles from './discounts.module.css';

type Discounts = Reply<'loyalty.discounts'>;

const MyLevel = observer(function MyLevel({
  turnover,
  discount,
  next,
}: NonNullable<Discounts['mine']>): ReactNode {
  const { catalogue } = useRoot();
  const base = useBaseCurrency();
  return (
    <Grid columns={[1, 1, 2]}>
      <Stat label={t.discounts.yourDiscount}>{formatPercent(discount)}</Stat>
      <Stat label={t.discounts.yourTurnover}>
        <Money amount={turnover} currency={base} />
      </Stat>
      <Card title={t.discounts.next}>
        <Progress
          label={
            next
              ? t.discounts.left(catalogue.money(next.left, base), formatPercent(next.discount))
              : t.discounts.top
          }
          share={next ? Number(turnover) / Number(next.turnover) : 1}
        />
      </Card>
    </Grid>
  );
});

const Tiers = observer(function Tiers({ tiers, mine }: Discounts): ReactNode {
  const { catalogue } = useRoot();
  const base = useBaseCurrency();
  return (
    <ol className={styles.tiers} aria-label={t.discounts.tiers}>
      {tiers.map(({ turnover, discount }, index) => (
        <li key={turnover} aria-current={discount === mine?.discount || undefined}>
          <header>
            <Text tone="neutral">{t.discounts.tier(index + 1)}</Text>
            {discount === mine?.discount && <Badge tone="info">{t.discounts.yours}</Badge>}
          </header>
          <strong>{formatPercent(discount)}</strong>
          <Text tone="neutral">{t.discounts.offMargin}</Text>
          <footer>{t.discounts.from(catalogue.money(turnover, base))}</footer>
        </li>
      ))}
    </ol>
  );
});

export default observer(function DiscountsPage(): ReactNode {
  const discounts = useQuery('loyalty.discounts', {}, { topics: ['loyalty', 'settings'] });
  return (
    <Page title={t.discounts.title} description={t.discounts.about}>
      <Async query={discounts}>
        {({ tiers, mine }) =>
          tiers.length === 0 ? (
            <Card>
              <Empty icon={BadgePercent} title={t.discounts.none} />
            </Card>
          ) : (
            <>
              {mine ? <MyLevel {...mine} /> : <Notice action={<SignInButton />}>{t.discounts.guest}</Notice>}
              <Tiers tiers={tiers} mine={mine} />
            </>
          )
        }
      </Async>
    </Page>
  );
});
