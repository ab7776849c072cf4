import { Pencil } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { FormDialog } from '../../ui/dialog';
import { Fact, Facts } from '../../ui/facts';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { formatAccount } from '../../ui/requisite-mask';
import { ownerMay, type ClaimProps } from './claim-props';
import { ExchangeSums, PriceFacts } from './exchange-summary';
import { payoutOf } from './payout';
import { PayoutFields, payoutProblems } from './payout-fields';
import { t as payoutTexts } from './payout-texts';
import { RefundButton } from './refund-button';
import { t } from './texts';

const CorrectionDialog = observer(function CorrectionDialog({ claim, onChange }: ClaimProps): ReactNode {
  const currency = useRoot().catalogue.currency(claim.to);
  const { account = '', holder = '', memo = '' } = claim.payout ?? {};
  const form = useForm({
    initial: { account, holder, memo },
    validate: (values) => payoutProblems(currency, values),
    submit: async (values) =>
      onChange(
        await call('claims.correctPayout', {
          params: { uuid: claim.uuid },
          body: { payout: payoutOf(values) },
        }),
      ),
  });
  return (
    <FormDialog title={t.correct} description={t.correctHint} submitLabel={common.save} form={form}>
      {currency && <PayoutFields currency={currency} form={form} autoFocus />}
    </FormDialog>
  );
});

export const ClaimDetails = observer(function ClaimDetails({ claim, onChange }: ClaimProps): ReactNode {
  const { catalogue } = useRoot();
  const { payout, refund, branch } = claim;
  const account = (code: string, text?: string | null): string | undefined =>
    text ? formatAccount(catalogue.currency(code)?.requisite, text) : undefined;
  const facts = [
    [t.payoutTo, account(claim.to, payout?.account)],
    [t.holder, payout?.holder],
    [catalogue.currency(claim.to)?.requisite === 'phone' ? payoutTexts.bank : t.memo, payout?.memo],
    [t.refundTo, account(claim.from, refund?.account)],
    [common.branch, branch?.name],
    [t.reference, claim.settlementReference],
    [common.email, claim.email],
  ].filter(([, value]) => value);

  const mayCorrect = ownerMay(claim, 'correct-payout');
  const mayAskBack = ownerMay(claim, 'request-refund') && !claim.offer;

  return (
    <Card title={t.details}>
      <ExchangeSums exchange={claim} />
      <Facts>
        <PriceFacts exchange={claim} />
        {facts.map(([label, value]) => (
          <Fact key={label} label={label}>
            {value}
          </Fact>
        ))}
      </Facts>
      {(mayCorrect || mayAskBack) && (
        <Row>
          {mayCorrect && (
            <Button
              size="small"
              icon={Pencil}
              onPress={() => modal.open(<CorrectionDialog claim={claim} onChange={onChange} />)}
            >
              {t.correct}
            </Button>
          )}
          {mayAskBack && <RefundButton claim={claim} onChange={onChange} size="small" />}
        </Row>
      )}
    </Card>
  );
});
