import { RefreshCw } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import type { Watch, Watching } from '#shared/payments/watch-calls';
import { watchKindOf } from '#shared/payments/watch-kinds';
import { accountKindOf } from '#shared/requisites/networks';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { formatNumber } from '../../i18n/numbers';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Fact, Facts } from '../../ui/facts';
import { Grow, Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Moment } from '../../ui/moment';
import { Notice } from '../../ui/notice';
import { Money } from '../catalogue/money';
import type { AccountSectionProps } from '../reserves/money-account-page';
import { WatchDialog } from './watch-dialog';
import { t } from './watch-texts';

/** A look that finds nothing sends no event. */
const REREAD_MS = 5000;

const State = observer(function State({ watch }: { watch: Watch }): ReactNode {
  if (watch.trouble) return <Badge tone="danger">{t.state.trouble}</Badge>;
  const isBehind = !watch.lookedAt || watch.readBlock < watch.headBlock;
  return isBehind ? (
    <Badge tone="info">{t.state.catchingUp}</Badge>
  ) : (
    <Badge tone="success">{t.state.ok}</Badge>
  );
});

const WatchFacts = observer(function WatchFacts({
  watch,
  currency,
}: {
  watch: Watch;
  currency: string;
}): ReactNode {
  const { balance, readBlock, headBlock, lookedAt, confirmations, token } = watch;
  const read = formatNumber(readBlock);
  return (
    <>
      <Fact label={t.balance}>
        {balance ? <Money amount={balance.amount} currency={currency} /> : t.notYet}
      </Fact>
      <Fact label={t.read}>
        {readBlock < headBlock ? t.toBlockOf(read, formatNumber(headBlock)) : t.toBlock(read)}
      </Fact>
      <Fact label={t.lookedAt}>{lookedAt ? <Moment at={lookedAt} /> : t.notYet}</Fact>
      <Fact label={t.confirmations}>{confirmations}</Fact>
      {token && <Fact label={t.token}>{token}</Fact>}
    </>
  );
});

const Details = observer(function Details({
  watching,
  currency,
}: {
  watching: Watching;
  currency: string;
}): ReactNode {
  const { watch, wallet, usualToken } = watching;
  if (!watch && !wallet) return null;
  return (
    <>
      {watch?.trouble && <Notice tone="danger">{watch.trouble}</Notice>}
      {watch && usualToken && watch.token !== usualToken && (
        <Notice tone="warning">{t.otherToken(usualToken)}</Notice>
      )}
      {watch && watch.kind !== 'esplora' && !watch.token && <Notice>{t.unseenFromContracts}</Notice>}
      {wallet?.given === 0 && <Notice>{t.checkFirstAddress}</Notice>}
      <Facts>
        {watch && <WatchFacts watch={watch} currency={currency} />}
        {wallet && <Fact label={t.firstAddress}>{wallet.firstAddress}</Fact>}
        {wallet && <Fact label={t.given}>{formatNumber(wallet.given)}</Fact>}
      </Facts>
    </>
  );
});

/** How an account's chain is watched. An account that cannot be has no such card. */
export const WatchCard = observer(function WatchCard({
  account: { id, account, currency },
}: AccountSectionProps): ReactNode {
  const { catalogue } = useRoot();
  const kind = watchKindOf(accountKindOf(catalogue.currency(currency)), account);
  const params = { id };
  const query = useQuery('office.watch', kind && { params }, { topics: ['health'] });
  const isWatched = Boolean(query.data?.watch);
  useEffect(() => {
    const timer = isWatched ? setInterval(query.refresh, REREAD_MS) : undefined;
    return () => clearInterval(timer);
  }, [query, isWatched]);
  if (!kind) return null;

  const lookNow = async (): Promise<void> => query.set(await call('office.refreshWatch', { params }));
  const stop = (): void =>
    askToConfirm({
      title: t.stopTitle,
      description: t.stopHint,
      submitLabel: t.stop,
      danger: true,
      run: () => call('office.stopWatch', { params }),
    });
  return (
    <Async query={query}>
      {(watching) => {
        const { watch } = watching;
        const edit = (): void => modal.open(<WatchDialog id={id} kind={kind} watching={watching} />);
        return (
          <Card
            title={t.title}
            description={watch ? t.through(watch.chain, watch.provider) : t.off}
            actions={watch ? <State watch={watch} /> : <Button onPress={edit}>{t.start}</Button>}
          >
            <Details watching={watching} currency={currency} />
            {watch && (
              <Row>
                <Button icon={RefreshCw} onPress={lookNow}>
                  {t.lookNow}
                </Button>
                <Button onPress={edit}>{t.settings}</Button>
                <LinkButton to={`/desk/payments?accountId=${id}&show=all`}>{t.payments}</LinkButton>
                <Grow />
                <Button variant="quiet" onPress={stop}>
                  {t.stop}
                </Button>
              </Row>
            )}
          </Card>
        );
      }}
    </Async>
  );
});
