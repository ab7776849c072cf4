import { ArrowRight, ChevronRight } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Decimal } from '#shared/money/amount';
import type { Reply } from '../../data/client';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { formatMoment } from '../../i18n/times';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ClaimStatusBadge } from '../../ui/claim-status';
import { CurrencyIcon } from '../catalogue/currency-icon';
import { Money } from '../catalogue/money';
import { t } from './texts';
import styles from './own-claims.module.css';

const SHOWN_AT_A_TIME = 3;

type Placed = Reply<'/front-api/claims/mine'>[number];

function Sum(sum: { amount: Decimal; currency: string }): ReactNode {
  return (
    <span className={styles.sum}>
      <CurrencyIcon currency={sum.currency} size="small" />
      <Money {...sum} />
    </span>
  );
}

/** The number and date are known offline too; the rest comes from the service. */
const OwnClaim = observer(function OwnClaim({ uuid, number, createdAt }: Placed): ReactNode {
  const claim = useQuery('claims.get', { params: { uuid } }, { topics: ['claim'], key: uuid }).data;
  return (
    <Link to={`/claim/${uuid}`} className={styles.claim}>
      <span className={styles.name}>
        <strong>{common.claim(number)}</strong> <small>{formatMoment(createdAt)}</small>
      </span>
      <span className={styles.sums}>
        {claim && (
          <>
            <Sum amount={claim.give} currency={claim.from} />
            <ArrowRight />
            <Sum amount={claim.get} currency={claim.to} />
          </>
        )}
      </span>
      {claim && <ClaimStatusBadge status={claim.status} />}
      <ChevronRight />
    </Link>
  );
});

/** The claims placed on this computer, which is how a guest finds them again. Nothing while there are none. */
export const OwnClaims = observer(function OwnClaims(): ReactNode {
  const claims = useQuery('/front-api/claims/mine', undefined).data ?? [];
  const [shown, setShown] = useState(SHOWN_AT_A_TIME);
  if (claims.length === 0) return null;
  return (
    <Card title={t.ownClaims}>
      <div>
        {claims.slice(0, shown).map((claim) => (
          <OwnClaim key={claim.uuid} {...claim} />
        ))}
      </div>
      {claims.length > shown && (
        <Button size="small" onPress={() => setShown(shown + SHOWN_AT_A_TIME * 3)}>
          {t.showMore}
        </Button>
      )}
    </Card>
  );
});
