import { Paperclip } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import { documentTypes } from '#shared/verification/rules';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Form, SubmitButton } from '../../ui/form';
import { Row } from '../../ui/layout';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import type { ClaimProps } from './claim-props';
import { fitToSend } from './photo';
import { t } from './texts';

const HashForm = observer(function HashForm({ claim, onChange }: ClaimProps): ReactNode {
  const given = claim.hints?.reference;
  const form = useForm({
    initial: { reference: given ?? '' },
    required: ['reference'],
    submit: (body) => call('claims.setPaymentHint', { params: { uuid: claim.uuid }, body }).then(onChange),
  });
  return (
    <Form form={form}>
      <TextField
        label={t.hint.hash}
        hint={given === form.values.reference.trim() ? t.hint.sent : t.hint.why}
        autoCapitalize="none"
        maxLength={200}
        after={
          <SubmitButton variant="quiet" size="small">
            {t.hint.send}
          </SubmitButton>
        }
        {...form.field('reference')}
      />
    </Form>
  );
});

const SlipForm = observer(function SlipForm({ claim, onChange }: ClaimProps): ReactNode {
  const given = claim.hints?.slip;
  const form = useForm({
    initial: { file: undefined as File | string | undefined },
    validate: ({ file }) => ({ file: typeof file === 'string' && file }),
    async submit({ file }) {
      if (!(file instanceof File)) return;
      const upload = { query: { name: file.name }, file: new Uint8Array(await file.arrayBuffer()) };
      onChange(await call('claims.sendSlip', { params: { uuid: claim.uuid }, ...upload }));
    },
  });
  const { error } = form.field('file');
  async function send(files: FileList | null): Promise<void> {
    form.set('file', files?.[0] && (await fitToSend(files[0])));
    await form.submit();
  }
  return (
    <Form form={form}>
      <Row>
        <FileTrigger acceptedFileTypes={documentTypes} onSelect={send}>
          <Button icon={Paperclip}>{given ? t.hint.replace : t.hint.attach}</Button>
        </FileTrigger>
        <Text size="small" tone={error ? 'danger' : 'neutral'}>
          {error ?? (given ? `${t.hint.sent}: ${given}` : t.hint.why)}
        </Text>
      </Row>
    </Form>
  );
});

/** What follows "I have paid". A kiosk takes no file: its dialog would open the machine's disk to the hall. */
export const PaymentHint = observer(function PaymentHint(props: ClaimProps): ReactNode {
  const { catalogue, state } = useRoot();
  const { status, owned, deposit, from } = props.claim;
  if (status !== 'paid_reported' || !owned || !deposit) return null;
  return catalogue.currency(from)?.kind === 'crypto' ? (
    <HashForm {...props} />
  ) : (
    state.can.saveFiles && <SlipForm {...props} />
  );
});
