import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { defineTexts } from '../../i18n/define-texts';
import { Button } from '../../ui/button';
import { FormDialog } from '../../ui/dialog';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import type { ClaimProps } from './claim-props';

const t = defineTexts({
  viewOnly: {
    ru: 'Заявка открыта только для просмотра. Чтобы управлять ею, войдите в учётную запись владельца или откройте её там, где она создана.',
    en: 'This claim is open for viewing only. To act on it, sign in as its owner or open it where it was placed.',
  },
  fromLetter: {
    ru: 'Чтобы управлять заявкой на этом устройстве, подтвердите, что она ваша.',
    en: 'To act on this claim from this device, confirm that it is yours.',
  },
  mine: { ru: 'Это моя заявка', en: 'This is my claim' },
  hint: (masked: string) => ({
    ru: `Введите полностью реквизиты, которые вы указали для выплаты: ${masked}`,
    en: `Enter in full the account that you gave for the payout: ${masked}`,
  }),
  account: { ru: 'Реквизиты для выплаты', en: 'Payout account' },
  confirm: { ru: 'Подтвердить', en: 'Confirm' },
});

const ProofDialog = observer(function ProofDialog({
  claim: { uuid, payout },
  onChange,
  letterKey,
}: ClaimProps & { letterKey: string }): ReactNode {
  const form = useForm({
    initial: { account: '' },
    required: ['account'],
    async submit({ account }) {
      await call('claims.findByLetter', { body: { uuid, key: letterKey, account } });
      onChange(await call('claims.get', { params: { uuid } }));
    },
  });
  return (
    <FormDialog
      title={t.mine}
      description={t.hint(payout?.account ?? '')}
      submitLabel={t.confirm}
      form={form}
    >
      <TextField label={t.account} {...form.field('account')} autoFocus />
    </FormDialog>
  );
});

/** Says why a claim is masked. A guest who came by its letter's link can prove that it is theirs. */
export const NotOwned = observer(function NotOwned(props: ClaimProps): ReactNode {
  const letterKey = useSearchParams()[0].get('letter');
  if (!letterKey) return <Notice tone="neutral">{t.viewOnly}</Notice>;
  const prove = (): void => modal.open(<ProofDialog {...props} letterKey={letterKey} />);
  return (
    <Notice
      tone="neutral"
      action={
        <Button variant="primary" onPress={prove}>
          {t.mine}
        </Button>
      }
    >
      {t.fromLetter}
    </Notice>
  );
});
