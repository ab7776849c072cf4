import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { checkMemo } from '#shared/requisites/memo';
import { memoKindOf, type AccountKind } from '#shared/requisites/networks';
import { common } from '../i18n/common';
import { localize } from '../i18n/language';
import { memoLabel, t } from './field-texts';
import { TextField, type TextFieldProps } from './text-field';

/** For a form's `validate`. */
export function memoProblem(kind: AccountKind | null, typed: string): string | undefined {
  const verdict = checkMemo(kind, typed);
  return verdict.ok ? undefined : localize(verdict.message);
}

interface Props extends Omit<TextFieldProps, 'label'> {
  kind: AccountKind | null;
}

/** The memo or tag of a transfer. Nothing on a network that has none. */
export const MemoField = observer(function MemoField({ kind, error, ...field }: Props): ReactNode {
  const memoKind = memoKindOf(kind);
  if (!memoKind) return null;
  return (
    <TextField
      hint={t.memoHint}
      inputMode={memoKind === 'tag' ? 'numeric' : undefined}
      autoCapitalize="none"
      maxLength={100}
      {...field}
      label={memoLabel(kind)}
      error={error ?? memoProblem(kind, field.value)}
    />
  );
});

/** A transfer by phone cannot be sent without the bank, which travels as the memo. */
export function recipientMemoProblem(kind: AccountKind | null, typed: string): string | undefined {
  return kind === 'phone' && !typed.trim() ? common.required : memoProblem(kind, typed);
}

/** What money that the office sends needs besides the account: a memo or tag, or the bank for a phone. */
export const RecipientMemoField = observer(function RecipientMemoField({ kind, ...field }: Props): ReactNode {
  if (kind !== 'phone') return <MemoField kind={kind} {...field} />;
  return <TextField label={t.bank} hint={t.bankHint} maxLength={100} {...field} />;
});
