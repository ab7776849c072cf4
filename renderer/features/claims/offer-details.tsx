import Big from 'big.js';
import { ChevronDown } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Claim, Offer } from '#shared/claims/schemas';
import { defineTexts } from '../../i18n/define-texts';
import { formatMoment, formatTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Notice } from '../../ui/notice';
import { Text } from '../../ui/text';
import { Comparison } from './comparison';
import { DepositDetails } from './instructions';
import styles from './offer-details.module.css';

const t = defineTexts({
  obstacle: {
    closed: {
      ru: 'Направление закрыто, или сумма не покрывает комиссию.',
      en: 'The direction is closed, or the sum does not cover the fee.',
    },
    below_min: { ru: 'Сумма меньше минимальной.', en: 'The sum is below the minimum.' },
    above_max: { ru: 'Сумма больше максимальной.', en: 'The sum is above the maximum.' },
    above_reserve: { ru: 'Не хватает резерва для выплаты.', en: 'The reserve cannot cover the payout.' },
  },
  holdsUntil: (time: string) => ({
    ru: `Новые условия действуют до ${time}, затем мы их пересчитаем.`,
    en: `The new figures hold until ${time}, and are then worked out again.`,
  }),
  decideBy: (time: string) => ({
    ru: `Если вы не решите до ${time}, мы оформим возврат.`,
    en: `With no decision by ${time}, we arrange a refund.`,
  }),
  topUp: (rest: string) => ({ ru: `Или доплатите ${rest}`, en: `Or send the missing ${rest}` }),
});

/** The new figures for money that was too little, too much or too late. */
export const OfferDetails = observer(function OfferDetails({
  claim,
  offer,
}: {
  claim: Claim;
  offer: Offer;
}): ReactNode {
  const { catalogue } = useRoot();
  const { get, obstacle } = offer;
  const rest = new Big(claim.give).minus(claim.received).toFixed();
  const mayTopUp =
    offer.cause === 'short' &&
    claim.deposit &&
    !claim.deposit.frozen &&
    Date.parse(claim.now) < Date.parse(claim.expiresAt);
  return (
    <>
      {obstacle && <Notice tone="warning">{t.obstacle[obstacle]}</Notice>}
      {!obstacle && get && <Comparison pair={claim} before={claim} after={{ give: offer.give, get }} />}
      <Text as="p" size="small" tone="neutral">
        {!obstacle && t.holdsUntil(formatTime(offer.expiresAt))} {t.decideBy(formatMoment(offer.decideBy))}
      </Text>
      {mayTopUp && (
        <details className={styles.topUp}>
          <summary>
            {t.topUp(catalogue.money(rest, claim.from))}
            <ChevronDown />
          </summary>
          <DepositDetails claim={claim} amount={rest} />
        </details>
      )}
    </>
  );
});
