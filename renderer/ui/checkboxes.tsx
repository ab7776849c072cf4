import { useId, type ReactNode } from 'react';
import type { Binding } from '../data/form-state';
import { Checkbox } from './checkbox';
import { FieldNote, type FieldProps } from './field';
import { toggled } from './toggled';
import styles from './checkbox.module.css';

interface Props<Value> extends Pick<FieldProps, 'label' | 'hint'>, Binding<Value[]> {
  options: { value: Value; label: string }[];
}

/** Any number of choices out of a few. */
export function Checkboxes<Value extends string | number>({
  label,
  hint,
  error,
  name,
  options,
  value: chosen,
  onChange,
}: Props<Value>): ReactNode {
  const noteId = useId();
  return (
    <fieldset className={styles.group} aria-describedby={noteId}>
      <legend>{label}</legend>
      {options.map(({ value, label: text }) => (
        <Checkbox
          key={value}
          name={name}
          label={text}
          value={chosen.includes(value)}
          onChange={(on) => onChange(toggled(chosen, value, on))}
        />
      ))}
      <FieldNote id={noteId} hint={hint} error={error} />
    </fieldset>
  );
}
