import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Failure } from '../../data/client';
import { fillId, IdFields, type FormWithId } from '../customers/id-fields';
import { usePassports } from '../customers/passports';

type Form = FormWithId & { failure: Failure | undefined };

/** Only the service knows what the cash is worth, so a form asks for an ID once the service has, or one is read. */
export function asksForId({ failure, values }: Form): boolean {
  return failure?.code === 'id_required' || values.idName !== '' || values.idDocument !== '';
}

export const CustomerIdFields = observer(function CustomerIdFields({ form }: { form: Form }): ReactNode {
  usePassports((shown) => fillId(form, shown));
  return asksForId(form) && <IdFields form={form} />;
});
