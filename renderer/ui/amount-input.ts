import { useState, type ComponentProps } from 'react';
import type { Decimal } from '#shared/money/amount';
import { readAmount } from '#shared/money/read-amount';
import { language, localize } from '../i18n/language';
import { amountText, pastedAmount, typedAmount, type AmountEntry } from './amount-mask';
import { isPaste, rewrite, type Edit } from './caret';

interface AmountInput {
  /** Spread onto an `input`. */
  props: ComponentProps<'input'> & { 'data-unreadable': true | undefined; onBlur: () => void };
  /** Why the text is no amount. */
  fault: string | undefined;
}

function amountOf({ reading }: AmountEntry): Decimal {
  return reading.ok ? reading.amount : '';
}

/** Makes an `input` take an amount. `value` is empty while the field is, and while its text cannot be read. */
export function useAmountInput(
  value: Decimal,
  scale: number,
  onChange: (value: Decimal) => void,
): AmountInput {
  const [draft, setDraft] = useState<AmountEntry | null>(null);
  const [shown, setShown] = useState({ value, scale });
  if (shown.value !== value || shown.scale !== scale) {
    setShown({ value, scale });
    if (draft && (amountOf(draft) !== value || shown.scale !== scale)) setDraft(null);
  }

  const { text, reading } = draft ?? {
    text: amountText(value, language()),
    reading: readAmount(value, { scale }),
  };
  const fault = reading.ok || reading.reason === 'empty' ? undefined : localize(reading.message);
  const edit = (event: Edit): void => {
    const entry = (isPaste(event) ? pastedAmount : typedAmount)(event.target.value, scale, language());
    rewrite(event, entry.text);
    setDraft(entry);
    onChange(amountOf(entry));
  };
  return {
    fault,
    props: {
      value: text,
      inputMode: 'decimal',
      autoComplete: 'off',
      spellCheck: false,
      'data-unreadable': fault ? true : undefined,
      onChange: edit,
      onBlur: () => setDraft(fault ? draft : null),
    },
  };
}
