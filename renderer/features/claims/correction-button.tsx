import { Pencil } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Button, type ButtonProps } from '../../ui/button';
import { FormDialog } from '../../ui/dialog';
import { modal } from '../../ui/modal-store';
import type { ClaimProps } from './claim-props';
import { payoutOf } from './payout';
import { PayoutFields, payoutProblems } from './payout-fields';
import { t } from './texts';

const CorrectionDialog = observer(function CorrectionDialog({ claim, onChange }: ClaimProps): ReactNode {
  const currency = useRoot().catalogue.currency(claim.to);
  const { account = '', holder = '', memo = '' } = claim.payout ?? {};
  const form = useForm({
    initial: { account, holder, memo },
    validate: (values) => payoutProblems(currency, values),
    submit: async (values, send) =>
      onChange(
        await send('claims.correctPayout', {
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

export const CorrectionButton = observer(function CorrectionButton({
  claim,
  onChange,
  ...look
}: ClaimProps & Pick<ButtonProps, 'variant' | 'size'>): ReactNode {
  return (
    <Button
      {...look}
      icon={Pencil}
      onPress={() => modal.open(<CorrectionDialog claim={claim} onChange={onChange} />)}
    >
      {t.correct}
    </Button>
  );
});
