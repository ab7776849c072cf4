import { useState, type ReactNode } from 'react';
import { Failure } from '../../data/client';
import { Checkbox } from '../../ui/checkbox';
import { t } from './texts';

interface Overrule {
  /** Sends a form's values, confirmed if the box is ticked for them. */
  send<T>(values: object, request: (confirm: boolean) => Promise<T>): Promise<T>;
  /** The box to tick: once a guard has stopped these values, or at once if it is given a `label`. */
  box(values: object, label?: string): ReactNode;
}

/**
 * Lets a form overrule a guard. The confirmation covers only the values that the guard stopped, so any edit
 * cancels it.
 */
export function useOverrule(): Overrule {
  const [guarded, setGuarded] = useState<string>();
  const [confirmed, setConfirmed] = useState<string>();
  return {
    send(values, request) {
      const figures = JSON.stringify(values);
      return request(confirmed === figures).catch((thrown: unknown) => {
        if (Failure.from(thrown).code === 'confirm_required') setGuarded(figures);
        throw thrown;
      });
    },
    box(values, label) {
      const figures = JSON.stringify(values);
      if (!label && guarded !== figures) return null;
      return (
        <Checkbox
          label={label ?? t.overrule}
          value={confirmed === figures}
          onChange={(on) => setConfirmed(on ? figures : undefined)}
        />
      );
    },
  };
}
