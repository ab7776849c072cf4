import { MailX } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { call } from '../../data/client';
import { Query } from '../../data/query';
import { Async } from '../../ui/async';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Page } from '../../ui/page';
import { codeParams } from './code-field';
import { Done } from './done';
import { t } from './texts';

export default observer(function VerifyPage(): ReactNode {
  const { uuid = '' } = useParams();
  // The code works once, so it is not sent again at a reconnect, as `useQuery` would do.
  const [activation] = useState(() => new Query<object>());
  useEffect(() => {
    if (!activation.pending) void activation.load(() => call('users.activate', { params: codeParams(uuid) }));
  }, [activation, uuid]);

  return (
    <Page title={t.activation.title} width="narrow">
      <Card>
        {activation.error?.fields.code ? (
          <Empty
            icon={MailX}
            tone="warning"
            title={t.activation.staleLink}
            action={<LinkButton to="/account/settings">{t.activation.toSettings}</LinkButton>}
          >
            {t.activation.staleHint}
          </Empty>
        ) : (
          <Async query={activation}>{() => <Done step="activation" />}</Async>
        )}
      </Card>
    </Page>
  );
});
