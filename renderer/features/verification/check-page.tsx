import { FileQuestion } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { DocumentInfo, StaffCheck } from '#shared/verification/calls';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { AsyncPage } from '../../ui/async-page';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { ClaimStatusBadge } from '../../ui/claim-status';
import { Empty } from '../../ui/empty';
import { NotFoundPage } from '../../ui/error-page';
import { Fact, Facts } from '../../ui/facts';
import { Grid } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { ClaimMatches } from '../blocks/matches';
import { useBaseCurrency } from '../catalogue/base-currency';
import { CopyFact } from '../catalogue/copy-fact';
import { Money } from '../catalogue/money';
import { CheckBadge } from './check-badge';
import { CheckDecision } from './check-decision';
import { DocumentTable } from './document-table';
import { DocumentViewer } from './document-viewer';
import { t } from './texts';

async function openDocument({ id }: DocumentInfo): Promise<void> {
  modal.open(<DocumentViewer file={await call('desk.openDocument', { params: { id } })} />);
}

const Documents = observer(function Documents({ documents }: Pick<StaffCheck, 'documents'>): ReactNode {
  if (documents.length === 0) {
    return (
      <Empty icon={FileQuestion} title={t.desk.noDocuments}>
        {t.desk.noDocumentsHint}
      </Empty>
    );
  }
  const opener = (document: DocumentInfo): ReactNode => (
    <Button size="small" aria-label={t.desk.openNamed(document.name)} onPress={() => openDocument(document)}>
      {t.desk.open}
    </Button>
  );
  return (
    <DocumentTable
      documents={documents}
      more={[{ title: t.desk.open, hideTitle: true, align: 'end', cell: opener }]}
    />
  );
});

const CheckFacts = observer(function CheckFacts({ check }: { check: StaffCheck }): ReactNode {
  const { claim, email, cause, payout, periodSum } = check;
  const base = useBaseCurrency();
  return (
    <Card title={common.claim(claim.number)} actions={<ClaimStatusBadge status={claim.status} />}>
      <Facts>
        <Fact label={common.reason}>{t.desk.cause[cause]}</Fact>
        <Fact label={common.email}>{email}</Fact>
        <Fact label={t.desk.gives}>
          <Money amount={claim.give} currency={claim.from} />
        </Fact>
        <Fact label={t.desk.gets}>
          <Money amount={claim.get} currency={claim.to} />
        </Fact>
        <CopyFact label={t.desk.account} text={payout?.account} currency={claim.to} />
        {payout?.holder && <Fact label={t.desk.holder}>{payout.holder}</Fact>}
        <Fact label={t.desk.cause.period}>
          <Money amount={periodSum} currency={base} />
        </Fact>
      </Facts>
      <LinkButton
        to={`/desk/claims/${claim.uuid}`}
        variant={claim.status === 'verification' ? 'secondary' : 'primary'}
      >
        {t.desk.toClaim}
      </LinkButton>
    </Card>
  );
});

export default observer(function CheckPage(): ReactNode {
  const uuid = useParams().uuid?.toLowerCase() ?? '';
  const query = useQuery(
    'desk.check',
    { params: { uuid } },
    { topics: ['claim', 'verification'], key: uuid },
  );
  if (query.error?.fields.uuid) return <NotFoundPage />;
  const back = { to: '/desk/verifications', label: t.desk.title };
  return (
    <AsyncPage query={query} title={t.title} back={back}>
      {(check) => (
        <Page
          title={t.title}
          badge={<CheckBadge state={check.state} />}
          back={back}
          actions={
            check.claim.status === 'verification' && (
              <CheckDecision check={check} onChange={(changed) => query.set(changed)} />
            )
          }
        >
          <ClaimMatches uuid={uuid} />
          <Grid columns={2} align="start">
            <Card title={t.documents} description={t.desk.audited}>
              <Documents documents={check.documents} />
              {check.note && (
                <Notice tone="neutral" title={t.desk.told}>
                  {check.note}
                </Notice>
              )}
            </Card>
            <CheckFacts check={check} />
          </Grid>
        </Page>
      )}
    </AsyncPage>
  );
});
