import Big from 'big.js';
import { ArrowUpRight } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Reply } from '../../data/client';
import { useQuery } from '../../data/query';
import { formatNumber, formatPercent } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Chart } from '../../ui/chart';
import { CopyButton } from '../../ui/copy-button';
import { Fact, Facts } from '../../ui/facts';
import { Grid, Row, Stack } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { Stat } from '../../ui/stat';
import { Text } from '../../ui/text';
import { Money } from '../catalogue/money';
import { Movements } from './movements';
import { t } from './texts';
import { WithdrawalDialog } from './withdrawal-dialog';

interface Props {
  referral: Reply<'loyalty.referral'>;
}

const Invitation = observer(function Invitation({ referral: { code, link } }: Props): ReactNode {
  // Until the office has entered its site's address, the service's link leads to the app.
  const { shareAddress } = useRoot().state.can;
  const referral = { code, link: shareAddress ? link.replace(/^obmen:\//, window.location.origin) : link };
  return (
    <Card title={t.referrals.invitation} description={t.referrals.invitationHint}>
      <Facts>
        {(['code', 'link'] as const).map((part) => (
          <Fact key={part} label={t.referrals[part]}>
            <Row nowrap justify="end">
              <Text mono>{referral[part]}</Text>
              <CopyButton text={referral[part]} label={t.referrals[part]} />
            </Row>
          </Fact>
        ))}
      </Facts>
    </Card>
  );
});

const Balance = observer(function Balance({ referral }: Props): ReactNode {
  const { catalogue } = useRoot();
  const { balance, held, available, minWithdrawal, currency, payoutCurrencies } = referral;
  const money = (amount: string): string => catalogue.money(amount, currency);
  const enough = new Big(available).gt(0) && new Big(available).gte(minWithdrawal);
  const pending = new Big(held).gt(0)
    ? t.referrals.held(money(held))
    : t.referrals.least(money(minWithdrawal));
  return (
    <Card title={t.referrals.available}>
      <Stack gap={0.5}>
        <Text size="figure" strong>
          {money(available)}
        </Text>
        <Text tone="neutral">{new Big(balance).lt(0) ? t.referrals.owing(money(balance)) : pending}</Text>
      </Stack>
      {payoutCurrencies.length > 0 && (
        <Button
          variant="primary"
          icon={ArrowUpRight}
          isDisabled={!enough}
          onPress={() => modal.open(<WithdrawalDialog referral={referral} />)}
        >
          {t.referrals.withdraw}
        </Button>
      )}
    </Card>
  );
});

const Statistics = observer(function Statistics(): ReactNode {
  const { catalogue } = useRoot();
  const statistics = useQuery('loyalty.statistics', {}, { topics: ['loyalty'] });
  return (
    <Async query={statistics}>
      {({ invited, earned, withdrawn, currency, days }) => (
        <>
          <Grid columns={3} gap={3}>
            <Stat label={t.referrals.invited}>{formatNumber(invited)}</Stat>
            <Stat label={t.referrals.earned}>
              <Money amount={earned} currency={currency} />
            </Stat>
            <Stat label={t.referrals.withdrawn}>
              <Money amount={withdrawn} currency={currency} />
            </Stat>
          </Grid>
          {days.some((day) => new Big(day.earned).gt(0)) && (
            <Card title={t.referrals.chart}>
              <Chart
                label={t.referrals.chart}
                kind="bars"
                height={180}
                points={days.map(({ date, earned: value }) => ({ at: date, value }))}
                format={(value) => catalogue.money(value, currency)}
              />
            </Card>
          )}
        </>
      )}
    </Async>
  );
});

export default observer(function ReferrerPage(): ReactNode {
  const query = useQuery('loyalty.referral', {}, { topics: ['loyalty', 'settings'] });
  const share = query.data?.share;
  return (
    <Page
      title={t.referrals.title}
      description={
        share && (new Big(share).gt(0) ? t.referrals.about(formatPercent(share)) : t.referrals.paused)
      }
    >
      <Async query={query}>
        {(referral) => (
          <>
            <Grid columns={[3, 2]} gap={3}>
              <Invitation referral={referral} />
              <Balance referral={referral} />
            </Grid>
            <Statistics />
            <Movements />
          </>
        )}
      </Async>
    </Page>
  );
});
