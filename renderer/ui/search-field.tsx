import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { TextField, type TextFieldProps } from './text-field';

const PAUSE_MS = 250;

/** Reports its text at a pause in typing, or at once on Enter, so that a request is not made for each key. */
export function SearchField({ value, onChange, onKeyDown, ...props }: TextFieldProps): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  const report = (): void => {
    if (draft !== null) onChange(draft);
    setDraft(null);
  };
  const reportLater = useEffectEvent(report);
  useEffect(() => {
    if (draft === null) return undefined;
    const timer = setTimeout(() => reportLater(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  return (
    <TextField
      type="search"
      hideLabel
      placeholder={props.label}
      maxLength={254}
      before={<Search />}
      {...props}
      value={draft ?? value}
      onChange={setDraft}
      onKeyDown={(event) => {
        if (event.key === 'Enter') report();
        onKeyDown?.(event);
      }}
    />
  );
}
