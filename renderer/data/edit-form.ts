import { compareStructural } from 'mobx';
import { useState } from 'react';
import { Failure } from './client';
import { useForm, type FormOptions, type FormState } from './form-state';
import type { Send } from './intention';

export interface EditOptions<R, V> extends Omit<FormOptions<V>, 'initial' | 'submit'> {
  /** Read once. Undefined for a record that is being added. */
  record: R;
  valuesOf: (record: R) => V;
  /** Sends `shown` with the request. A form that stays open resolves with the saved record. */
  save: (values: V, shown: R, send: Send) => Promise<R | void>;
}

/** The record as it now stands, if a save was refused because it had changed. */
export function changedMeanwhile<R>(thrown: unknown, shown: R): R | undefined {
  if (!(thrown instanceof Failure) || thrown.code !== 'changed_meanwhile') return undefined;
  return { ...shown, ...(thrown.reply as { current?: object }).current };
}

/** The values of `after` that are not those of `before`. */
export function differences<V extends object>(before: V, after: V): Partial<V> {
  return Object.fromEntries(
    Object.entries(after).filter(([name, value]) => !compareStructural(value, before[name as keyof V])),
  ) as Partial<V>;
}

/**
 * A form over a stored record. If the record has changed under it, nothing is saved: the changed fields take their
 * new values, the others keep what was typed, and the person saves again.
 */
export function useEditForm<R, V extends object>({
  record,
  valuesOf,
  save,
  ...options
}: EditOptions<R, V>): { form: FormState<V>; shown: R } {
  const [shown, setShown] = useState(record);
  const form: FormState<V> = useForm({
    ...options,
    initial: valuesOf(shown),
    async submit(values, send) {
      try {
        const saved = await save(values, shown, send);
        if (saved) setShown(saved);
      } catch (thrown) {
        const current = changedMeanwhile(thrown, shown);
        if (current) {
          form.takeIn(differences(valuesOf(shown), valuesOf(current)));
          setShown(current);
        }
        throw thrown;
      }
    },
  });
  return { form, shown };
}
