import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatDateTime } from '../../i18n/times';
import { Permitted } from '../../stores/permitted';
import { AsyncPage } from '../../ui/async-page';
import { ClaimStatusBadge } from '../../ui/claim-status';
import { Grid, Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { BlockButton } from '../blocks/block-button';
import { ClaimMatches } from '../blocks/matches';
import { RecordLink } from '../customers/record-link';
import { FlagNotice } from '../verification/flag-notice';
import { DetailsCard, ExchangeCard, HistoryCard, PaymentsCard } from './claim-cards';
import { HintsCard } from './hint-facts';
import { NextStep } from './next-step';
import { t } from './texts';

export default observer(function ClaimPage(): ReactNode {
  const { uuid = '' } = useParams();
  const { search } = useLocation();
  const query = useQuery('desk.claim', { params: { uuid } }, { topics: ['queue', 'claim'], key: uuid });
  const back = { to: `/desk${search}`, label: t.title };
  return (
    <AsyncPage query={query} title={t.claim} back={back}>
      {(claim) => (
        <Page
          title={common.claim(claim.number)}
          badge={<ClaimStatusBadge status={claim.status} />}
          back={back}
          actions={
            <>
              <RecordLink id={claim.customerId} />
              <BlockButton claim={uuid} />
            </>
          }
        >
          {claim.order && (
            <Notice tone="warning">{t.ordered(claim.order.email, formatDateTime(claim.order.at))}</Notice>
          )}
          <Permitted to="settle-claims">
            <ClaimMatches uuid={uuid} />
            <FlagNotice claim={claim} />
            <NextStep live={query} claim={claim} onChange={(changed) => query.set(changed)} />
          </Permitted>
          <ExchangeCard claim={claim} />
          <Grid minRem={22} align="start">
            <DetailsCard claim={claim} />
            <Stack>
              {claim.hints && <HintsCard uuid={uuid} hints={claim.hints} />}
              {claim.receipts.length > 0 && (
                <PaymentsCard claim={claim} onChange={(changed) => query.set(changed)} />
              )}
              <HistoryCard claim={claim} />
            </Stack>
          </Grid>
        </Page>
      )}
    </AsyncPage>
  );
});
