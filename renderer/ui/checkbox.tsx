import { useId, type ReactNode } from 'react';
import type { Binding } from '../data/form-state';
import { FieldNote, type FieldProps } from './field';
import styles from './checkbox.module.css';

interface Props extends Omit<FieldProps, 'label'>, Binding<boolean> {
  label: ReactNode;
  disabled?: boolean;
}

function Toggle({
  label,
  hideLabel,
  hint,
  error,
  value,
  onChange,
  ...input
}: Props & { role?: 'switch' }): ReactNode {
  const noteId = useId();
  return (
    <div className={styles.toggle}>
      <label>
        <input
          {...input}
          type="checkbox"
          className={input.role ? styles.switch : styles.checkbox}
          checked={value}
          aria-invalid={Boolean(error)}
          aria-describedby={error || hint ? noteId : undefined}
          onChange={(event) => onChange(event.target.checked)}
        />
        <span className={hideLabel ? styles.hidden : undefined}>{label}</span>
      </label>
      <FieldNote id={noteId} hint={hint} error={error} />
    </div>
  );
}

/** A choice that takes effect with its form. */
export function Checkbox(props: Props): ReactNode {
  return <Toggle {...props} />;
}

/** Something that is on or off. */
export function Switch(props: Props): ReactNode {
  // oxlint-disable-next-line jsx-a11y/role-has-required-aria-props -- a native checkbox reports its own state
  return <Toggle {...props} role="switch" />;
}
