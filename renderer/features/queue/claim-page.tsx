import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { NotFoundPage } from '../../app/error-page';
import { useQuery } from '../../app/query';
import { common } from '../../i18n/common';
import { Async } from '../../ui/async';
import { ClaimStatusBadge } from '../../ui/claim-status';
import { Grid, Stack } from '../../ui/layout';
import { Page } from '../../ui/page';
import { DetailsCard, ExchangeCard, HistoryCard, ReceiptsCard } from './claim-cards';
import { NextStep } from './next-step';
import { t } from './texts';

export default observer(function ClaimPage(): ReactNode {
  const { uuid = '' } = useParams();
  const { search } = useLocation();
  const query = useQuery('desk.claim', { params: { uuid } }, { topics: ['queue', 'claim'], key: uuid });
  return (
    <Async query={query} notFound={<NotFoundPage />}>
      {(claim) => (
        <Page
          title={common.claim(claim.number)}
          badge={<ClaimStatusBadge status={claim.status} />}
          back={{ to: `/desk${search}`, label: t.title }}
        >
          <NextStep claim={claim} onChange={(changed) => query.set(changed)} />
          <Grid minRem={23} align="start">
            <Stack>
              <ExchangeCard claim={claim} />
              <DetailsCard claim={claim} />
            </Stack>
            <Stack>
              {claim.receipts.length > 0 && (
                <ReceiptsCard claim={claim} onChange={(changed) => query.set(changed)} />
              )}
              <HistoryCard claim={claim} />
            </Stack>
          </Grid>
        </Page>
      )}
    </Async>
  );
});
