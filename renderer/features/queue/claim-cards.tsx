import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Receipt, StaffClaim } from '#shared/claims/schemas';
import { call } from '../../app/client';
import { useRoot } from '../../app/root';
import { common } from '../../i18n/common';
import { formatRate } from '../../i18n/numbers';
import { formatDateTime } from '../../i18n/times';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { askToConfirm } from '../../ui/confirm';
import { Fact, Facts } from '../../ui/facts';
import { Grow, Row, Stack } from '../../ui/layout';
import { Money } from '../../ui/money';
import { Text } from '../../ui/text';
import { CopyFact } from './copy-fact';
import type { DeskClaimProps } from './desk-claim';
import { Sum } from './sum';
import { t } from './texts';

export const ExchangeCard = observer(function ExchangeCard({ claim }: { claim: StaffClaim }): ReactNode {
  const { catalogue } = useRoot();
  const assetOf = (code: string): { asset: string } => catalogue.currency(code) ?? { asset: code };
  return (
    <Card title={t.exchange}>
      <Row gap={3}>
        <Sum label={t.gives} amount={claim.give} currency={claim.from} />
        <Sum label={t.gets} amount={claim.get} currency={claim.to} />
      </Row>
      <Facts>
        <Fact label={t.received}>
          <Money amount={claim.received} currency={claim.from} />
        </Fact>
        <Fact label={common.rate}>{formatRate(claim, assetOf(claim.from), assetOf(claim.to))}</Fact>
        <Fact label={common.fee}>
          <Money amount={claim.fee} currency={claim.to} />
        </Fact>
        <Fact label={t.payBy}>{formatDateTime(claim.expiresAt)}</Fact>
        {claim.branch && <Fact label={common.branch}>{claim.branch.name}</Fact>}
      </Facts>
    </Card>
  );
});

export const PayoutFacts = observer(function PayoutFacts({
  claim: { payout },
}: {
  claim: StaffClaim;
}): ReactNode {
  return (
    <>
      <CopyFact label={t.payoutAccount} text={payout?.account} />
      <CopyFact label={t.holder} text={payout?.holder} />
      <CopyFact label={t.memo} text={payout?.memo} />
    </>
  );
});

export const DetailsCard = observer(function DetailsCard({ claim }: { claim: StaffClaim }): ReactNode {
  return (
    <Card title={t.details}>
      <Facts>
        <CopyFact label={common.email} text={claim.email} />
        <CopyFact label={t.depositAccount} text={claim.deposit?.account} />
        <CopyFact label={t.depositReference} text={claim.deposit?.reference} />
        <PayoutFacts claim={claim} />
        <CopyFact label={t.refundAccount} text={claim.refund?.account} />
        <CopyFact label={t.reference} text={claim.settlementReference} />
      </Facts>
    </Card>
  );
});

export const ReceiptsCard = observer(function ReceiptsCard({ claim, onChange }: DeskClaimProps): ReactNode {
  const { catalogue } = useRoot();
  const askToVoid = ({ id, amount, currency }: Receipt): void =>
    askToConfirm({
      title: `${t.action['void-receipt']} ${catalogue.money(amount, currency)}`,
      description: t.effect['void-receipt'],
      submitLabel: t.action['void-receipt'],
      danger: true,
      withReason: true,
      run: (reason) =>
        call('office.voidReceipt', { params: { uuid: claim.uuid }, body: { receiptId: id, reason } }).then(
          onChange,
        ),
    });
  return (
    <Card title={t.receipts}>
      {claim.receipts.map((receipt) => (
        <Stack key={receipt.id} gap={0.5}>
          <Row nowrap>
            <Grow>
              <Text strong as="div">
                <Money amount={receipt.amount} currency={receipt.currency} />
              </Text>
              <Text tone="neutral" size="small">
                {formatDateTime(receipt.arrivedAt)}
              </Text>
            </Grow>
            <Badge tone={receipt.state === 'attached' ? 'success' : 'neutral'}>
              {t.receiptState[receipt.state]}
            </Badge>
            {receipt.state === 'attached' && claim.actions.includes('void-receipt') && (
              <Button size="small" onPress={() => askToVoid(receipt)}>
                {t.action['void-receipt']}
              </Button>
            )}
          </Row>
          {receipt.reference && (
            <Text size="small" mono>
              {receipt.reference}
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
      {claim.history.toReversed().map(({ event, at, amount, actor, note }, index) => (
        <Stack key={claim.history.length - index} gap={0}>
          <Row justify="space-between">
            <Text strong>{t.event[event]}</Text>
            {amount && (
              <Money
                amount={amount}
                currency={['paid_out', 'bounced'].includes(event) ? claim.to : claim.from}
              />
            )}
          </Row>
          <Text tone="neutral" size="small">
            {[formatDateTime(at), actor].filter(Boolean).join(' · ')}
          </Text>
          {note && <Text>{note}</Text>}
        </Stack>
      ))}
    </Card>
  );
});
