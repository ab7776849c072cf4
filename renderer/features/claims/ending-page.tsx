import { CircleCheck, CircleX } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import type { Claim } from '#shared/claims/schemas';
import { common } from '../../i18n/common';
import { defineTexts } from '../../i18n/define-texts';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Emblem } from '../../ui/emblem';
import { Fact, Facts } from '../../ui/facts';
import { Actions } from '../../ui/layout';
import { WindowTitle } from '../../ui/window-title';
import { repeatPath } from '../rates/ask';
import { endingOf } from './ending';
import { ExchangeSums } from './exchange-summary';
import { guidanceFor, type Guidance } from './guidance';
import { OwnClaims } from './own-claims';
import { ReceiptButton } from './receipt-button';
import { Surplus } from './surplus';
import { t } from './texts';
import { useClaim } from './use-claim';
import styles from './ending-page.module.css';

/** For a page opened by its address, which says nothing of any one claim. */
const general = defineTexts({
  success: {
    title: { ru: 'Спасибо за обмен', en: 'Thank you for exchanging with us' },
    text: {
      ru: 'Подробности каждого обмена есть на странице его заявки.',
      en: 'Each claim has the details of its exchange on its own page.',
    },
  },
  fail: {
    title: { ru: 'Обмен не состоялся', en: 'The exchange did not go through' },
    text: {
      ru: 'Если вы оплатили отменённую или просроченную заявку, она откроется снова, когда деньги придут.',
      en: 'If you paid a cancelled or expired claim, it opens again when the money arrives.',
    },
  },
});

function Verdict({ icon: Icon, tone, title, text, children }: Guidance & { children: ReactNode }): ReactNode {
  return (
    <Card>
      <WindowTitle>{title}</WindowTitle>
      <div className={styles.verdict}>
        <Emblem tone={tone} large>
          <Icon />
        </Emblem>
        <h1>{title}</h1>
        <p>{text}</p>
      </div>
      {children}
    </Card>
  );
}

const EndedClaim = observer(function EndedClaim({ claim }: { claim: Claim }): ReactNode {
  const { catalogue } = useRoot();
  const path = `/claim/${claim.uuid}`;
  // A late payment or a bounced payout opens the claim again.
  if (endingOf(claim.status) !== useLocation().pathname) return <Navigate to={path} replace />;
  return (
    <Verdict {...guidanceFor(claim, catalogue)}>
      {claim.status === 'completed' && <ExchangeSums exchange={claim} />}
      <Surplus claim={claim} />
      {claim.settlementReference && (
        <Facts>
          <Fact label={t.reference}>{claim.settlementReference}</Fact>
        </Facts>
      )}
      <Actions justify="center">
        <LinkButton to={repeatPath(claim)} variant="primary">
          {t.repeat}
        </LinkButton>
        <LinkButton to={path}>{common.claim(claim.number)}</LinkButton>
        <ReceiptButton claim={claim} />
      </Actions>
    </Verdict>
  );
});

const LiveEnding = observer(function LiveEnding({ uuid }: { uuid: string }): ReactNode {
  return <Async query={useClaim(uuid)}>{(claim) => <EndedClaim claim={claim} />}</Async>;
});

const GeneralEnding = observer(function GeneralEnding(): ReactNode {
  const { icon, tone, words } = useLocation().pathname.includes('success')
    ? ({ icon: CircleCheck, tone: 'success', words: general.success } as const)
    : ({ icon: CircleX, tone: 'neutral', words: general.fail } as const);
  return (
    <>
      <Verdict icon={icon} tone={tone} title={words.title} text={words.text}>
        <Actions justify="center">
          <LinkButton to="/" variant="primary">
            {t.toCalculator}
          </LinkButton>
        </Actions>
      </Verdict>
      <OwnClaims />
    </>
  );
});

/** `/claim/success` and `/claim/fail`. The claim that led here is named in the history entry, so a reload keeps it. */
export default function EndingPage(): ReactNode {
  const uuid = (useLocation().state as { uuid?: string } | null)?.uuid;
  return <div className={styles.page}>{uuid ? <LiveEnding uuid={uuid} /> : <GeneralEnding />}</div>;
}
