import { observer } from 'mobx-react-lite';
import type { KeyboardEvent, ReactNode } from 'react';
import type { Binding } from '../data/form-state';
import { Field, type FieldProps } from './field';
import { t } from './texts';

export interface Option<T> {
  value: T;
  label: string;
}

interface Props<T> extends FieldProps, Binding<T> {
  /** While `value` is none of these, the field asks for a choice. */
  options: readonly Option<T>[];
  before?: ReactNode;
  disabled?: boolean;
  autoFocus?: boolean;
}

/** Escape and Tab close an open list. A dialog around it would otherwise take them, and close with its form. */
function keepKeysInList(event: KeyboardEvent<HTMLSelectElement>): void {
  if (event.currentTarget.matches(':open')) event.stopPropagation();
}

export const Select = observer(function Select<T extends string | number | null>({
  options,
  value,
  onChange,
  name,
  disabled,
  autoFocus,
  ...field
}: Props<T>): ReactNode {
  const choose = (text: string): void => {
    const chosen = options.find((option) => String(option.value) === text);
    if (chosen) onChange(chosen.value);
  };
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          {...{ name, disabled, autoFocus }}
          value={String(value)}
          onKeyDown={keepKeysInList}
          onChange={(event) => choose(event.target.value)}
        >
          {!options.some((option) => option.value === value) && (
            <option value={String(value)} hidden>
              {t.choose}
            </option>
          )}
          {options.map((option) => (
            <option key={option.value} value={String(option.value)}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
});
