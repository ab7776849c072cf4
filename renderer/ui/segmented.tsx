import type { ReactNode } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import styles from './segmented.module.css';

interface Props<T> {
  /** For screen readers. */
  label: string;
  options: readonly { value: T; label: ReactNode }[];
  value: T;
  onChange: (value: T) => void;
}

/** A few choices, all in sight: a filter, a mode, or tabs over what follows. */
export function Segmented<T extends string | number>({
  label,
  options,
  value,
  onChange,
}: Props<T>): ReactNode {
  return (
    <ToggleButtonGroup
      aria-label={label}
      className={styles.group}
      disallowEmptySelection
      selectedKeys={[value]}
      onSelectionChange={([chosen]) => onChange(chosen as T)}
    >
      {options.map((option) => (
        <ToggleButton key={option.value} id={option.value} className={styles.option}>
          {option.label}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
