import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { askToConfirm } from '../../ui/confirm';
import { Actions } from '../../ui/layout';
import { isOffered, type ClaimProps } from './claim-props';
import { CorrectionButton } from './correction-button';
import { RefundButton } from './refund-button';
import { t } from './texts';

/** The buttons for what the service says the owner may do now. */
export const ClaimActions = observer(function ClaimActions({ claim, onChange }: ClaimProps): ReactNode {
  const { catalogue } = useRoot();
  const params = { uuid: claim.uuid };
  const offered = claim.offer?.get;

  const reportPaid = async (): Promise<void> => onChange(await call('claims.reportPaid', { params }));
  const accept = async (get: string): Promise<void> => {
    try {
      onChange(await call('claims.accept', { params, body: { get } }));
    } catch (thrown) {
      // The offer may have been renewed, and its new figures must be seen before they are taken.
      onChange(await call('claims.get', { params }));
      throw thrown;
    }
  };
  const cancel = (): void =>
    askToConfirm({
      title: t.cancelTitle,
      description: t.cancelHint,
      submitLabel: t.cancel,
      dismissLabel: t.keep,
      danger: true,
      run: async (_, send) => onChange(await send('claims.cancel', { params })),
    });

  const buttons = [
    isOffered(claim, 'report-paid') && (
      <Button
        key="paid"
        variant={claim.deposit?.frozen ? 'secondary' : 'primary'}
        size="large"
        onPress={reportPaid}
      >
        {t.reportPaid}
      </Button>
    ),
    isOffered(claim, 'accept') && offered && (
      <Button key="accept" variant="primary" onPress={() => accept(offered)}>
        {t.accept(catalogue.money(offered, claim.to))}
      </Button>
    ),
    isOffered(claim, 'correct-payout') && (
      <CorrectionButton key="correct" claim={claim} onChange={onChange} variant="primary" />
    ),
    isOffered(claim, 'request-refund') && (
      <RefundButton
        key="refund"
        claim={claim}
        onChange={onChange}
        variant={claim.offer?.obstacle ? 'primary' : 'secondary'}
      />
    ),
    isOffered(claim, 'refund-account') && (
      <RefundButton
        key="account"
        claim={claim}
        onChange={onChange}
        variant={claim.refund?.account ? 'secondary' : 'primary'}
      />
    ),
    isOffered(claim, 'cancel') && (
      <Button
        key="cancel"
        variant={
          claim.status === 'awaiting_payment' && claim.deposit && !claim.deposit.frozen
            ? 'quiet'
            : 'secondary'
        }
        onPress={cancel}
      >
        {t.cancel}
      </Button>
    ),
  ].filter(Boolean);
  return buttons.length > 0 && <Actions>{buttons}</Actions>;
});
