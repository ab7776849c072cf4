import { useId, type ReactNode } from 'react';
import styles from './field.module.css';

export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers alone, as in a table cell or a toolbar. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string;
}

/** Spread onto the `input`, `select` or `textarea` inside a `Field`. */
export interface ControlProps {
  id: string;
  className: string | undefined;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

interface Props extends FieldProps {
  /** Inside the box, before and after the control: an icon, a unit, a small button. */
  before?: ReactNode;
  after?: ReactNode;
  children: (control: ControlProps) => ReactNode;
}

/** The label, box, hint and error around any control. */
export function Field({ label, hideLabel, hint, error, before, after, children }: Props): ReactNode {
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={hideLabel ? styles.hidden : styles.label}>
        {label}
      </label>
      <div className={styles.box} data-invalid={error ? true : undefined}>
        {before && <span className={styles.before}>{before}</span>}
        {children({
          id,
          className: styles.control,
          'aria-invalid': Boolean(error),
          'aria-describedby': noteId,
        })}
        {after && <span className={styles.after}>{after}</span>}
      </div>
      <FieldNote id={noteId} hint={hint} error={error} />
    </div>
  );
}

/** The error if there is one, else the hint. */
export function FieldNote({
  id,
  hint,
  error,
}: Pick<FieldProps, 'hint' | 'error'> & { id?: string }): ReactNode {
  if (!error && !hint) return null;
  return (
    <div id={id} className={error ? styles.error : styles.hint} role={error ? 'alert' : undefined}>
      {error || hint}
    </div>
  );
}
