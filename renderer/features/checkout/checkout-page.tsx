import { reaction } from 'mobx';
import { observer } from 'mobx-react-lite';
import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { onStale } from '../../data/client';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { Facts } from '../../ui/facts';
import { Columns, Stack } from '../../ui/layout';
import { Page } from '../../ui/page';
import { Calculator } from '../calculator/calculator';
import { ExchangeSums, PriceFacts } from '../claims/exchange-summary';
import { PromocodeField } from '../loyalty/promocode-field';
import { askIn, searchOf, type Ask } from '../rates/ask';
import { CheckWarning } from '../verification/check-warning';
import { CheckoutStore } from './checkout-store';
import { DetailsForm } from './details-form';
import { MovedRate } from './moved-rate';
import { t } from './texts';

const StartPage = observer(function StartPage(): ReactNode {
  return (
    <Page title={t.title} description={t.startHint}>
      <Calculator />
    </Page>
  );
});

const Checkout = observer(function Checkout({ ask }: { ask: Ask }): ReactNode {
  const root = useRoot();
  const checkout = root.store(CheckoutStore);
  const { current, agreed } = checkout;
  useLayoutEffect(() => checkout.open(ask), [checkout, ask]);
  useEffect(
    () =>
      reaction(
        () => [root.catalogue.direction(ask.from, ask.to), root.session.signedIn, checkout.branchId],
        current.refresh,
      ),
    [root, checkout, ask, current],
  );
  useEffect(() => onStale({ topics: ['loyalty'] }, current.refresh), [current]);
  useEffect(() => root.pages.prefetch('/claim/:uuid'), [root]);

  // A link may name a sum or a pair that is not dealt in. The calculator says why, and offers the nearest.
  const refused = checkout.ask === ask && !agreed && [400, 404].includes(current.error?.status ?? 0);
  if (refused) return <StartPage />;
  return (
    <Page title={t.title} back={{ to: `/${searchOf(ask)}`, label: t.changeSum }}>
      {checkout.ask === ask && (
        <Async query={current}>
          {(figures) => (
            <Columns shares={[6, 5]} secondFirst>
              <DetailsForm />
              <Stack>
                <MovedRate />
                <Card title={t.review}>
                  <ExchangeSums exchange={{ ...ask, ...(agreed ?? figures) }} />
                  <Facts>
                    <PriceFacts exchange={{ ...ask, ...(agreed ?? figures) }} />
                  </Facts>
                  <PromocodeField entry={checkout.promocode} saving={figures.saving} currency={ask.to} />
                </Card>
                <CheckWarning from={ask.from} give={figures.give} />
              </Stack>
            </Columns>
          )}
        </Async>
      )}
    </Page>
  );
});

/** With no exchange in its address, the page starts from the calculator. */
export default function CheckoutPage(): ReactNode {
  const { search } = useLocation();
  const ask = useMemo(() => askIn(search), [search]);
  return ask.from && ask.to && ask.amount ? <Checkout ask={ask} /> : <StartPage />;
}
