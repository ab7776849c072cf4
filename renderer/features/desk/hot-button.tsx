import { useRef, type ReactNode } from 'react';
import { Button, type ButtonProps } from '../../ui/button';
import { Kbd } from '../../ui/kbd';
import { keyLabel, useHotkeys } from './hotkeys';

/** A button that shows its hotkey and is pressed by it. */
export function HotButton({ chord, children, ...props }: ButtonProps & { chord: string }): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useHotkeys({ [chord]: () => button.current?.click() });
  return (
    <Button {...props} ref={button} aria-keyshortcuts={chord.replace(/Key|Digit/, '')} preventFocusOnPress>
      {children}
      <Kbd>{keyLabel(chord)}</Kbd>
    </Button>
  );
}
