import { Check, X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { eventOf, type Claim, type HistoryEvent } from '#shared/claims/schemas';
import type { ClaimStatus } from '#shared/claims/status';
import { defineTexts } from '../../i18n/define-texts';
import { formatMoment } from '../../i18n/times';
import { Card } from '../../ui/card';
import { Money } from '../catalogue/money';
import { eventNames } from './event-names';
import styles from './timeline.module.css';

const t = defineTexts({
  title: { ru: 'Ход обмена', en: 'Progress' },
  step: {
    payment: { ru: 'Вы оплачиваете заявку', en: 'You pay' },
    confirmation: { ru: 'Мы подтверждаем оплату', en: 'We confirm the payment' },
    decision: { ru: 'Вы выбираете обмен или возврат', en: 'You choose an exchange or a refund' },
    verification: { ru: 'Вы проходите проверку личности', en: 'You pass an identity check' },
    payout: { ru: 'Вы получаете деньги', en: 'You get the money' },
    refund: { ru: 'Мы возвращаем деньги', en: 'We return the money' },
  },
});

/** What is still to come, if all goes well. The first is under way. */
const stepsAhead: Partial<Record<ClaimStatus, readonly (keyof typeof t.step)[]>> = {
  awaiting_payment: ['payment', 'confirmation', 'payout'],
  paid_reported: ['confirmation', 'payout'],
  needs_decision: ['decision', 'payout'],
  verification: ['verification', 'payout'],
  received: ['payout'],
  refund_due: ['refund'],
};

/** These get a cross: a tick would say that all went well. */
const setbacks: readonly HistoryEvent[] = [
  'cancelled',
  'expired',
  'receipt_voided',
  'left_undecided',
  'verification_rejected',
  'bounced',
  'payout_voided',
  'reversed',
];

export const Timeline = observer(function Timeline({ claim }: { claim: Claim }): ReactNode {
  const lines = claim.history.map((line) => ({ ...line, event: eventOf(line) }));
  // Naming the refund's account is recorded as choosing the refund again.
  const chosen = lines.find(({ event }) => event === 'refund_requested');
  const history = lines.filter(
    (line) => eventNames[line.event] && (line.event !== 'refund_requested' || line === chosen),
  );
  return (
    <Card title={t.title}>
      <ol className={styles.timeline}>
        {history.map(({ event, at, amount }, index) => (
          <li key={index} data-done={setbacks.includes(event) ? 'setback' : 'well'}>
            <span className={styles.mark}>
              {setbacks.includes(event) ? <X strokeWidth={3} /> : <Check strokeWidth={3} />}
            </span>
            <span className={styles.what}>
              {eventNames[event]} {amount && <Money amount={amount} currency={claim.from} />}
            </span>
            <time dateTime={at}>{formatMoment(at)}</time>
          </li>
        ))}
        {stepsAhead[claim.status]?.map((step, index) => (
          <li key={step} aria-current={index === 0 && !claim.frozen ? 'step' : undefined}>
            <span className={styles.mark} />
            <span className={styles.what}>{t.step[step]}</span>
          </li>
        ))}
      </ol>
    </Card>
  );
});
