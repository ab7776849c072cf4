import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Binding } from '../../data/form-state';
import { TextField } from '../../ui/text-field';
import { t } from './texts';

/** The code travels in a path, where a dot or a slash would be taken for part of the address. */
export function codeParams(typed: string): { code: string } {
  return { code: typed.replace(/[^\p{L}\p{N}]+/gu, '-') };
}

export const CodeField = observer(function CodeField(
  field: Binding<string> & { autoFocus?: boolean },
): ReactNode {
  return (
    <TextField
      label={t.code}
      placeholder="XXXX-XXXX-XXXX"
      autoComplete="one-time-code"
      autoCapitalize="characters"
      maxLength={64}
      {...field}
    />
  );
});
