import { TicketX } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { defineTexts } from '../../i18n/define-texts';
import { Async } from '../../ui/async';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Page } from '../../ui/page';
import { readClaimReference } from './claim-reference';

const t = defineTexts({
  title: { ru: 'Заявка по талону', en: 'Claim by ticket' },
  notFound: { ru: 'Такого талона нет', en: 'There is no such ticket' },
  scanAgain: {
    ru: 'Возможно, ссылка обрезана. Наведите камеру на код ещё раз.',
    en: 'The link may be cut short. Point the camera at the code again.',
  },
});

/** Where a ticket's QR code leads. The phone gets what the ticket gives at a kiosk, and no more. */
export default observer(function TicketPage(): ReactNode {
  const { number, pickupCode: code } = readClaimReference(useLocation().hash) ?? {};
  const found = useQuery('claims.findByTicket', number && code ? { body: { number, code } } : null);
  const none = (
    <Card>
      <Empty icon={TicketX} title={t.notFound} action={<LinkButton to="/">{common.home}</LinkButton>}>
        {t.scanAgain}
      </Empty>
    </Card>
  );
  return (
    <Page title={t.title} width="narrow">
      {code ? (
        <Async query={found} notFound={none}>
          {({ uuid }) => <Navigate to={`/claim/${uuid}`} replace />}
        </Async>
      ) : (
        none
      )}
    </Page>
  );
});
