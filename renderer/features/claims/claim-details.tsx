import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { accountKindOf } from '#shared/requisites/networks';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Card } from '../../ui/card';
import { Fact, Facts } from '../../ui/facts';
import { memoLabel } from '../../ui/field-texts';
import { Row } from '../../ui/layout';
import { formatAccount } from '../../ui/requisite-mask';
import { isOffered, ownerMay, type ClaimProps } from './claim-props';
import { CorrectionButton } from './correction-button';
import { ExchangeSums, PriceFacts } from './exchange-summary';
import { RefundButton } from './refund-button';
import { t } from './texts';

export const ClaimDetails = observer(function ClaimDetails({ claim, onChange }: ClaimProps): ReactNode {
  const { catalogue } = useRoot();
  const { payout, refund, branch } = claim;
  const account = (code: string, text?: string | null): string | undefined =>
    text ? formatAccount(catalogue.currency(code)?.requisite, text) : undefined;
  const facts = [
    [t.payoutTo, account(claim.to, payout?.account)],
    [t.holder, payout?.holder],
    [memoLabel(accountKindOf(catalogue.currency(claim.to))), payout?.memo],
    [t.refundTo, account(claim.from, refund?.account)],
    [memoLabel(accountKindOf(catalogue.currency(claim.from))), refund?.memo],
    [common.branch, branch?.name],
    [t.reference, claim.settlementReference],
    [common.email, claim.email],
  ].filter(([, value]) => value);

  const mayCorrect = ownerMay(claim, 'correct-payout') && !isOffered(claim, 'correct-payout');
  const mayAskBack = ownerMay(claim, 'request-refund') && !isOffered(claim, 'request-refund');

  return (
    <Card title={t.details}>
      <ExchangeSums exchange={claim} />
      <Facts>
        <PriceFacts exchange={claim} />
        {facts.map(([label, value], index) => (
          <Fact key={index} label={label}>
            {value}
          </Fact>
        ))}
      </Facts>
      {(mayCorrect || mayAskBack) && (
        <Row>
          {mayCorrect && <CorrectionButton claim={claim} onChange={onChange} size="small" />}
          {mayAskBack && <RefundButton claim={claim} onChange={onChange} size="small" />}
        </Row>
      )}
    </Card>
  );
});
