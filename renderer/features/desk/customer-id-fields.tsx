import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { CustomerId } from '#shared/desk/schemas';
import type { Failure } from '../../data/client';
import type { Binding } from '../../data/form-state';
import { TextField } from '../../ui/text-field';
import { t } from './texts';

export const blankId = { idName: '', idDocument: '' };
type IdValues = typeof blankId;

/** Half an ID is sent too, so that the service points at the other half. */
export function shownIdOf({ idName: name, idDocument: document }: IdValues): CustomerId | null {
  return name.trim() || document.trim() ? { name, document } : null;
}

interface FormWithId {
  values: IdValues;
  failure: Failure | undefined;
  field: (name: keyof IdValues, apiName: string) => Binding<string>;
}

/** Only the service knows what the cash is worth, so a form asks for an ID once the service has. */
export function asksForId({ failure, values }: FormWithId): boolean {
  return failure?.code === 'id_required' || values.idName !== '' || values.idDocument !== '';
}

export const CustomerIdFields = observer(function CustomerIdFields({
  form,
}: {
  form: FormWithId;
}): ReactNode {
  if (!asksForId(form)) return null;
  return (
    <>
      <TextField
        label={t.customerName}
        maxLength={200}
        autoFocus
        {...form.field('idName', 'customer.name')}
      />
      <TextField
        label={t.customerDocument}
        maxLength={100}
        {...form.field('idDocument', 'customer.document')}
      />
    </>
  );
});
