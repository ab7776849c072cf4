import { CircleCheck } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { RequisiteKind } from '#shared/rates/schemas';
import { checkRequisite } from '#shared/requisites/check';
import { recipientInLink } from '#shared/requisites/wallet-link';
import { localize } from '../i18n/language';
import { isPaste } from './caret';
import { t } from './field-texts';
import { MaskedField } from './masked-field';
import { requisiteMask } from './requisite-mask';
import { Text } from './text';
import { TextField, type TextFieldProps } from './text-field';

interface Props extends Omit<TextFieldProps, 'label'> {
  kind: RequisiteKind;
  /** The kind's own name unless given. */
  label?: string;
}

const looks: Record<RequisiteKind, Pick<TextFieldProps, 'placeholder' | 'inputMode'>> = {
  card: { placeholder: '0000 0000 0000 0000', inputMode: 'numeric' },
  phone: { placeholder: '+7 900 000-00-00', inputMode: 'tel' },
  iban: { placeholder: 'DE00 0000 0000 0000 0000 00' },
  bitcoin: { placeholder: 'bc1…' },
  ethereum: { placeholder: '0x…' },
  tron: { placeholder: 'T…' },
  text: {},
};

/** For a form's `validate`: what is wrong with the account, if anything. */
export function requisiteProblem(kind: RequisiteKind, typed: string): string | undefined {
  const verdict = checkRequisite(kind, typed);
  return verdict.ok ? undefined : localize(verdict.message);
}

/** Where money goes. It is judged on a paste and on leaving the field, not while it is half typed. */
export const RequisiteField = observer(function RequisiteField({
  kind,
  label = t.requisite[kind],
  error,
  ...rest
}: Props): ReactNode {
  const [typing, setTyping] = useState(false);
  const problem = requisiteProblem(kind, rest.value);
  const mask = requisiteMask(kind);
  // On leaving the field, a link gives way to its recipient. While it is typed, it may yet name another network.
  const settle = (text: string): void => {
    const verdict = recipientInLink(text) && checkRequisite(kind, text);
    if (verdict?.ok) rest.onChange(verdict.account);
  };
  const field: TextFieldProps = {
    ...looks[kind],
    after: !problem && kind !== 'text' && (
      <Text tone="success">
        <CircleCheck display="block" />
      </Text>
    ),
    ...rest,
    label,
    error: error ?? (typing || rest.value === '' ? undefined : problem),
    onInput: (event) => setTyping(!isPaste(event)),
    onBlur: () => {
      setTyping(false);
      settle(rest.value);
    },
  };
  return mask ? <MaskedField {...field} mask={mask} upperCase /> : <TextField {...field} />;
});
