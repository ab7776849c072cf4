import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Emblem } from '../../ui/emblem';
import { textControlOf } from './typing';
import styles from './cover.module.css';

interface Props {
  label: string;
  /** Lets the page show through. */
  sheer?: boolean;
  onKey?: (event: KeyboardEvent) => void;
  children: ReactNode;
}

/** A dialog that closes gives a field its focus back, but not its caret. */
function keepCaret(): () => void {
  const field = textControlOf(document.activeElement);
  const [start, end] = [field?.selectionStart ?? null, field?.selectionEnd ?? null];
  return () => {
    if (start !== null && field === document.activeElement) field?.setSelectionRange(start, end);
  };
}

/** Lies over the whole window. What is beneath stays as it was, gets no input, and gets its focus back. */
export function Cover({ label, sheer, onKey, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    const restoreCaret = keepCaret();
    element?.showModal();
    return () => {
      element?.close();
      queueMicrotask(restoreCaret);
    };
  }, []);

  // Hotkeys listen on the window, and so would hear keys even from an inert page.
  useLayoutEffect(() => {
    const keep = (event: KeyboardEvent): void => {
      event.stopImmediatePropagation();
      onKey?.(event);
    };
    window.addEventListener('keydown', keep, true);
    return () => window.removeEventListener('keydown', keep, true);
  }, [onKey]);

  return (
    <dialog
      ref={dialog}
      className={styles.cover}
      aria-label={label}
      closedby="none"
      data-sheer={sheer}
      data-density="spacious"
      // Without this, an open dialog would treat a click here as a click outside, and take the focus back.
      data-react-aria-top-layer
    >
      {children}
    </dialog>
  );
}

/** A message or a short form in the middle of a cover. */
export function CoverMessage({
  sign,
  title,
  children,
}: {
  sign: ReactNode;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.plate}>
      <Emblem large>{sign}</Emblem>
      <h1>{title}</h1>
      {children}
    </div>
  );
}

export function Corner({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.corner}>{children}</div>;
}
