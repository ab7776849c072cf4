import { useState, type ReactNode } from 'react';
import { NOT_WARNED } from '#shared/api/fields';
import { Failure } from '../../data/client';
import { Checkbox } from '../../ui/checkbox';
import { t } from './texts';

interface Overrule {
  /** Sends a form's values, confirmed if the box is ticked for them. */
  send<T>(values: object, request: (consent: { confirm: boolean; warned: string }) => Promise<T>): Promise<T>;
  /** The box to tick, once a guard has stopped these values. */
  box(values: object): ReactNode;
}

/** What stands for the warnings of a `confirm_required`. */
export function warnedBy({ reply }: Failure): string {
  return (reply as { warned?: string }).warned ?? NOT_WARNED;
}

/**
 * Lets a form overrule a guard. The confirmation covers only the values that the guard stopped and the warnings that
 * it gave, so an edit or a new warning cancels it.
 */
export function useOverrule(): Overrule {
  const [stopped, setStopped] = useState<{ figures: string; warned: string; confirm: boolean }>();
  return {
    send(values, request) {
      const figures = JSON.stringify(values);
      const { confirm, warned } =
        stopped?.figures === figures ? stopped : { confirm: false, warned: NOT_WARNED };
      return request({ confirm, warned }).catch((thrown: unknown) => {
        const failure = Failure.from(thrown);
        if (failure.code === 'confirm_required')
          setStopped({ figures, warned: warnedBy(failure), confirm: false });
        throw failure;
      });
    },
    box(values) {
      if (stopped?.figures !== JSON.stringify(values)) return null;
      return (
        <Checkbox
          label={t.overrule}
          value={stopped.confirm}
          onChange={(confirm) => setStopped({ ...stopped, confirm })}
        />
      );
    },
  };
}
