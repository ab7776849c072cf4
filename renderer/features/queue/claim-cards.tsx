import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { eventOf } from '#shared/claims/schemas';
import type { Payment, StaffClaim } from '#shared/claims/schemas';
import { common } from '../../i18n/common';
import { formatDateTime } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Fact, Facts } from '../../ui/facts';
import { Grow, Row, Stack } from '../../ui/layout';
import { Text } from '../../ui/text';
import { isZero } from '../catalogue/amount-sign';
import { CopyFact } from '../catalogue/copy-fact';
import { Money } from '../catalogue/money';
import { Sum } from '../catalogue/sum';
import type { DeskClaimProps } from './desk-claim';
import { MemoFact } from './memo-fact';
import { t } from './texts';
import { askToUndo } from './undo-dialog';
import styles from './claim.module.css';

export const ExchangeCard = observer(function ExchangeCard({ claim }: { claim: StaffClaim }): ReactNode {
  const { catalogue } = useRoot();
  return (
    <Card>
      <div className={styles.exchange}>
        <div className={styles.sums}>
          <Sum label={t.gives} amount={claim.give} currency={claim.from} />
          <Sum label={t.gets} amount={claim.get} currency={claim.to} />
        </div>
        <Facts>
          <Fact label={t.received}>
            <Money amount={claim.received} currency={claim.from} />
          </Fact>
          {claim.quotedGive && (
            <Fact label={t.loweredFrom}>
              <Money amount={claim.quotedGive} currency={claim.from} />
            </Fact>
          )}
          <Fact label={common.rate}>{catalogue.rate(claim)}</Fact>
          {!isZero(claim.fee) && (
            <Fact label={common.fee}>
              <Money amount={claim.fee} currency={claim.to} />
            </Fact>
          )}
          <Fact label={t.payBy}>{formatDateTime(claim.expiresAt)}</Fact>
          {claim.branch && <Fact label={common.branch}>{claim.branch.name}</Fact>}
        </Facts>
      </div>
    </Card>
  );
});

export const PayoutFacts = observer(function PayoutFacts({
  claim: { payout, to },
}: {
  claim: StaffClaim;
}): ReactNode {
  return (
    <>
      <CopyFact label={t.payoutAccount} text={payout?.account} currency={to} />
      <CopyFact label={t.holder} text={payout?.holder} />
      <MemoFact currency={to} text={payout?.memo} />
    </>
  );
});

export const DetailsCard = observer(function DetailsCard({ claim }: { claim: StaffClaim }): ReactNode {
  return (
    <Card title={t.details}>
      <Facts>
        {claim.email && <CopyFact label={common.email} text={claim.email} />}
        <CopyFact label={t.depositAccount} text={claim.deposit?.account} currency={claim.from} />
        <MemoFact currency={claim.from} text={claim.deposit?.memo} />
        <CopyFact label={t.depositReference} text={claim.deposit?.reference} />
        <PayoutFacts claim={claim} />
        <CopyFact label={t.refundAccount} text={claim.refund?.account} currency={claim.from} />
        <MemoFact currency={claim.from} text={claim.refund?.memo} />
        <CopyFact label={t.reference} text={claim.settlementReference} />
      </Facts>
    </Card>
  );
});

export const PaymentsCard = observer(function PaymentsCard({ claim, onChange }: DeskClaimProps): ReactNode {
  const { catalogue } = useRoot();
  const voidPayment = ({ id, amount, currency }: Payment): void =>
    askToUndo({
      action: 'void-receipt',
      sum: catalogue.money(amount, currency),
      run: (undoing, send) =>
        send('office.voidReceipt', {
          params: { uuid: claim.uuid },
          body: { receiptId: id, ...undoing },
        }).then(onChange),
    });
  return (
    <Card title={t.payments}>
      {claim.receipts.map((payment) => (
        <Stack key={payment.id} gap={0.5}>
          <Row nowrap>
            <Grow>
              <Text strong as="div">
                <Money amount={payment.amount} currency={payment.currency} />
              </Text>
              <Text tone="neutral" size="small">
                {formatDateTime(payment.arrivedAt)}
              </Text>
            </Grow>
            <Badge tone={payment.state === 'attached' ? 'success' : 'neutral'}>
              {t.paymentState[payment.state]}
            </Badge>
            {payment.state === 'attached' && claim.actions.includes('void-receipt') && (
              <Button size="small" onPress={() => voidPayment(payment)}>
                {t.action['void-receipt']}
              </Button>
            )}
          </Row>
          {payment.reference && (
            <Text size="small" mono>
              {payment.reference}
            </Text>
          )}
        </Stack>
      ))}
    </Card>
  );
});

export const HistoryCard = observer(function HistoryCard({ claim }: { claim: StaffClaim }): ReactNode {
  return (
    <Card title={t.history}>
      <ol className={styles.history}>
        {claim.history.toReversed().map(({ at, amount, actor, note, ...line }, index) => (
          <li key={claim.history.length - index}>
            <Row justify="space-between">
              <Text strong>{t.event[eventOf(line)]}</Text>
              {amount && <Money amount={amount} currency={claim.from} />}
            </Row>
            <Text tone="neutral" size="small">
              {[formatDateTime(at), actor].filter(Boolean).join(' · ')}
            </Text>
            {note && <p>{note}</p>}
          </li>
        ))}
      </ol>
    </Card>
  );
});
