import type { LucideIcon } from 'lucide-react';
import { useState, type ReactNode, type Ref } from 'react';
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components';
import { Link, type LinkProps } from 'react-router-dom';
import { Spinner } from './spinner';
import { toast } from './toast-store';
import styles from './button.module.css';

interface Look {
  /** One `primary` to a screen or dialog. `quiet` has no fill until it is pointed at. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
  /** Fills the width of its container. */
  wide?: boolean;
  children?: ReactNode;
}

export interface ButtonProps extends Look, Omit<AriaButtonProps, 'children' | 'className' | 'onPress'> {
  /** If it returns a promise, the button waits for it, takes no second press, and shows a failure as a toast. */
  onPress?: () => unknown;
  ref?: Ref<HTMLButtonElement>;
}

function classOf({ variant = 'secondary', size = 'medium', wide, children }: Look): string {
  return [styles.button, styles[variant], styles[size], wide && styles.wide, !children && styles.square]
    .filter(Boolean)
    .join(' ');
}

export function Button({
  variant,
  size,
  wide,
  icon: Icon,
  children,
  onPress,
  isPending,
  ...props
}: ButtonProps): ReactNode {
  const [waiting, setWaiting] = useState(false);
  const pending = waiting || isPending;
  const press = (): void => {
    if (pending) return;
    const work = onPress?.();
    if (!(work instanceof Promise)) return;
    setWaiting(true);
    work.catch(toast.failure).finally(() => setWaiting(false));
  };
  return (
    <AriaButton
      {...props}
      className={classOf({ variant, size, wide, children })}
      // Not React Aria's `isPending`: its announcement points at the button, which is often gone by then.
      aria-disabled={pending || undefined}
      onPress={press}
    >
      {pending ? <Spinner /> : Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

export function IconButton({
  label,
  ...props
}: Omit<ButtonProps, 'children'> & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <span className={styles.titled} title={label}>
      <Button variant="quiet" aria-label={label} {...props} />
    </span>
  );
}

export function LinkButton({
  variant,
  size,
  wide,
  icon: Icon,
  children,
  ...props
}: Look & Omit<LinkProps, 'className'>): ReactNode {
  return (
    <Link {...props} className={classOf({ variant, size, wide, children })}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
