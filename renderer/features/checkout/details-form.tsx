import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { useBusy } from '../../data/busy';
import { useRoot } from '../../stores/root';
import { Card } from '../../ui/card';
import { EmailField } from '../../ui/email-field';
import { Form, SubmitButton } from '../../ui/form';
import { MaskedField } from '../../ui/masked-field';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { PayoutChoice } from '../cards/payout-choice';
import { PayoutFields } from '../claims/payout-fields';
import { BranchField } from './branch-field';
import { CheckoutStore } from './checkout-store';
import { t } from './texts';

export const DetailsForm = observer(function DetailsForm(): ReactNode {
  useBusy();
  const root = useRoot();
  const { catalogue, session, state } = root;
  const { form, captcha, to, inCash, needsEmail, asksPayer, asksPayerCard, moved } =
    root.store(CheckoutStore);

  const ownEmail = session.user?.email;
  useEffect(() => {
    if (ownEmail) form.set('email', ownEmail);
  }, [form, ownEmail]);
  const needsCaptcha = catalogue.settings?.captchaClaim;
  useEffect(() => {
    if (needsCaptcha) captcha.prepare();
  }, [captcha, needsCaptcha]);

  return (
    <Card title={to?.kind === 'cash' ? t.whereToCollect : t.whereToPay}>
      <Form form={form}>
        {to && (
          <PayoutChoice currency={to} form={form}>
            <PayoutFields currency={to} form={form} autoFocus={state.can.autoFocus} />
          </PayoutChoice>
        )}
        {inCash && <BranchField />}
        {asksPayer && (
          <TextField
            label={t.payerName}
            hint={t.payerHint}
            autoComplete="name"
            autoCapitalize="words"
            maxLength={100}
            {...form.field('payerName')}
          />
        )}
        {asksPayerCard && (
          <MaskedField
            label={t.payerCard}
            mask="0000"
            inputMode="numeric"
            {...form.field('payerCard', 'payer.card')}
          />
        )}
        <EmailField hint={needsEmail ? t.emailHint : t.emailOptional} {...form.field('email')} />
        <SubmitButton size="large" wide isDisabled={Boolean(moved) || !catalogue.takesClaims}>
          {t.place}
        </SubmitButton>
        <Text as="p" size="small" tone={moved ? 'warning' : 'neutral'}>
          {moved ? t.agreeFirst : t.placeHint}
        </Text>
      </Form>
    </Card>
  );
});
