import { Lock } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { NotFoundPage } from '../../ui/error-page';
import { Page } from '../../ui/page';
import { useClaim } from '../claims/use-claim';
import { SignInButton } from '../session/sign-in-button';
import { CheckStatus } from './check-status';
import { DocumentTable } from './document-table';
import { t } from './texts';
import { UploadArea } from './upload-area';

const OwnCheck = observer(function OwnCheck({ uuid }: { uuid: string }): ReactNode {
  const { kiosk } = useRoot().state;
  const query = useQuery(
    'verification.get',
    { params: { uuid } },
    { topics: ['claim', 'verification'], key: uuid },
  );
  return (
    <Async query={query}>
      {(check) => (
        <>
          <CheckStatus check={check} />
          {check.claim.status === 'verification' && !kiosk && (
            <UploadArea uuid={uuid} onAdded={(added) => query.set(added)} />
          )}
          {check.documents.length > 0 && <DocumentTable documents={check.documents} />}
        </>
      )}
    </Async>
  );
});

/**
 * The claim is read first, because asking for someone else's check would lead to the login page with no
 * explanation.
 */
export default observer(function VerificationPage(): ReactNode {
  const { session } = useRoot();
  const query = useClaim(useParams().uuid?.toLowerCase() ?? '');
  if (query.error?.fields.uuid) return <NotFoundPage />;
  return (
    <Async query={query} notFound={<NotFoundPage />}>
      {({ uuid, number, owned }) => (
        <Page title={t.title} width="text" back={{ to: `/claim/${uuid}`, label: common.claim(number) }}>
          <Card>
            {owned ? (
              <OwnCheck uuid={uuid} />
            ) : (
              <Empty icon={Lock} title={t.notYours} action={!session.signedIn && <SignInButton />}>
                {t.notYoursHint}
              </Empty>
            )}
          </Card>
        </Page>
      )}
    </Async>
  );
});
