import { Ticket } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { Decimal } from '#shared/money/amount';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Form, SubmitButton } from '../../ui/form';
import { Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import type { PromocodeEntry } from './promocode-entry';
import { t } from './texts';

interface Props {
  entry: PromocodeEntry;
  /** What the applied code adds, in `currency`. */
  saving: Decimal | undefined;
  currency: string;
}

export const PromocodeField = observer(function PromocodeField({
  entry,
  saving,
  currency,
}: Props): ReactNode {
  const { catalogue } = useRoot();
  const [wasTyped] = useState(entry.form.values.promocode !== '');
  const [asked, setAsked] = useState(false);
  if (entry.applied) {
    return (
      <Notice
        tone="success"
        icon={Ticket}
        title={t.promocodes.applied(entry.applied)}
        action={
          <Button size="small" variant="quiet" onPress={() => entry.change(undefined)}>
            {t.promocodes.remove}
          </Button>
        }
      >
        {saving && t.promocodes.saving(catalogue.money(saving, currency))}
      </Notice>
    );
  }
  if (!asked && !wasTyped) {
    return (
      <Row>
        <Button size="small" variant="quiet" icon={Ticket} onPress={() => setAsked(true)}>
          {t.promocodes.have}
        </Button>
      </Row>
    );
  }
  return (
    <Form form={entry.form}>
      <TextField
        label={t.promocodes.code}
        autoFocus={asked}
        maxLength={64}
        autoComplete="off"
        after={
          <SubmitButton size="small" variant="quiet">
            {t.promocodes.apply}
          </SubmitButton>
        }
        {...entry.form.field('promocode')}
      />
    </Form>
  );
});
