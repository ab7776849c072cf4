import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { isPhone } from '../../ui/device';
import { later } from '../../ui/later';
import { Page } from '../../ui/page';
import { OwnClaims } from '../claims/own-claims';
import { Calculator } from './calculator';
import { RateHistory } from './rate-history';
import { Reserves } from './reserves';
import { t } from './texts';

const LatestNews = later(() => import('../content/latest-news'));

export default observer(function HomePage(): ReactNode {
  return (
    <Page title={t.title} description={!isPhone() && t.description}>
      <Calculator />
      <OwnClaims />
      <Reserves />
      <RateHistory />
      <LatestNews />
    </Page>
  );
});
