import { CircleCheck } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { checkRequisite } from '#shared/requisites/check';
import { isOnChain, networks, type AccountKind } from '#shared/requisites/networks';
import { recipientInLink } from '#shared/requisites/wallet-link';
import { localize } from '../i18n/language';
import { isPaste } from './caret';
import { accountLabel } from './field-texts';
import { MaskedField } from './masked-field';
import { requisiteMask } from './requisite-mask';
import { Text } from './text';
import { TextField, type TextFieldProps } from './text-field';

interface Props extends Omit<TextFieldProps, 'label'> {
  kind: AccountKind;
  /** The kind's own name unless given. */
  label?: string;
  /** For an account that is not a payout's. */
  check?: typeof checkRequisite;
}

type Look = Pick<TextFieldProps, 'placeholder' | 'inputMode'>;

const looks: Partial<Record<AccountKind, Look>> = {
  card: { placeholder: '0000 0000 0000 0000', inputMode: 'numeric' },
  phone: { placeholder: '+7 900 000-00-00', inputMode: 'tel' },
  iban: { placeholder: 'DE00 0000 0000 0000 0000 00' },
};

function lookOf(kind: AccountKind): Look | undefined {
  const start = isOnChain(kind) && networks[kind].starts[0];
  return start ? { placeholder: `${start}…` } : looks[kind];
}

/** For a form's `validate`: what is wrong with the account, if anything. */
export function requisiteProblem(
  kind: AccountKind,
  typed: string,
  check = checkRequisite,
): string | undefined {
  const verdict = check(kind, typed);
  return verdict.ok ? undefined : localize(verdict.message);
}

/** Where money goes. It is judged on a paste and on leaving the field, not while it is half typed. */
export const RequisiteField = observer(function RequisiteField({
  kind,
  label = accountLabel(kind),
  error,
  check,
  ...rest
}: Props): ReactNode {
  const [typing, setTyping] = useState(false);
  const problem = requisiteProblem(kind, rest.value, check);
  const mask = requisiteMask(kind);
  // On leaving the field, a link gives way to its recipient. While it is typed, it may yet name another network.
  const settle = (text: string): void => {
    if (!isOnChain(kind) || !recipientInLink(kind, text)) return;
    const verdict = checkRequisite(kind, text);
    if (verdict.ok) rest.onChange(verdict.account);
  };
  const field: TextFieldProps = {
    ...lookOf(kind),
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
  return mask ? (
    <MaskedField {...field} mask={mask} upperCase />
  ) : (
    <TextField autoCapitalize="none" {...field} />
  );
});
