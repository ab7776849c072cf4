import { action, makeObservable, observableRef, observableShallow, runInAction } from 'mobx';
import { useLayoutEffect, useState } from 'react';
import { common } from '../i18n/common';
import type { Failure } from './client';
import { Command } from './command';
import { Intention, type Send, useAttended } from './intention';

type Key<V> = keyof V & string;
type Problems<V> = Partial<Record<Key<V>, string | false | null>>;

export interface FormOptions<V> {
  initial: V;
  /** Fields that may not be left blank. */
  required?: readonly Key<NoInfer<V>>[];
  /** A message for each field that is wrong. Nothing is sent while there is one. */
  validate?: (values: V) => Problems<NoInfer<V>>;
  /** A call that must not happen twice goes through `send`. */
  submit: (values: V, send: Send) => unknown;
}

/** What every field of the kit takes. */
export interface Binding<T> {
  name?: string;
  value: T;
  onChange: (value: T) => void;
  error?: string;
}

/** A form's values and errors. What was typed survives any failure. */
export class FormState<V extends object> {
  values: V;
  problems: Problems<V> = {};
  /** Fields whose values a colleague's change has replaced. Each says so until it is edited or sent. */
  replaced: readonly string[] = [];
  readonly intention = new Intention();

  private readonly command = new Command();
  /** Which field shows the service's messages for each name. */
  private readonly fieldsByApiName = new Map<string, Key<V>>();

  constructor(private options: FormOptions<V>) {
    this.values = { ...options.initial };
    makeObservable<FormState<object>>(this as never, {
      values: observableShallow,
      problems: observableRef,
      replaced: observableRef,
      set: action,
      takeIn: action,
      reset: action,
    });
  }

  get pending(): boolean {
    return this.command.pending;
  }

  /** Why the last try failed. */
  get failure(): Failure | undefined {
    return this.command.error;
  }

  /** What went wrong, unless the fields already say all of it. */
  get error(): string | undefined {
    const { failure } = this;
    const named = Object.entries(failure?.fields ?? {});
    const unshown = named.filter(([name]) => !this.fieldsByApiName.has(name));
    if (!failure || (named.length > 0 && unshown.length === 0)) return undefined;
    return [...new Set([failure.message, ...unshown.flatMap(([, messages]) => messages)])].join(' ');
  }

  /** Props for a field. `apiName` is the service's name for it, where that differs: `payout.account`. */
  field<K extends Key<V>>(name: K, apiName: string = name): Binding<V[K]> {
    this.fieldsByApiName.set(apiName, name);
    return {
      name,
      value: this.values[name],
      onChange: (value) => this.set(name, value),
      error: this.problems[name] || (this.replaced.includes(name) ? common.newValue : undefined),
    };
  }

  set<K extends Key<V>>(name: K, value: V[K]): void {
    this.values[name] = value;
    if (this.problems[name]) this.problems = { ...this.problems, [name]: undefined };
    if (this.replaced.includes(name)) this.replaced = this.replaced.filter((other) => other !== name);
  }

  /** Shows a colleague's changes, and keeps the rest as it was typed. */
  takeIn(changes: Partial<V>): void {
    this.values = { ...this.values, ...changes };
    this.replaced = Object.keys(changes);
  }

  reset(values: V = this.options.initial): void {
    this.values = { ...values };
    this.problems = {};
    this.replaced = [];
    this.command.error = undefined;
  }

  configure(options: FormOptions<V>): void {
    this.options = options;
  }

  /** Resolves with whether the form was sent and accepted. */
  async submit(): Promise<boolean> {
    const values = { ...this.values };
    const problems: Problems<V> = { ...this.options.validate?.(values) };
    for (const name of this.options.required ?? []) {
      const value = values[name];
      if (value === null || (typeof value === 'string' && !value.trim())) problems[name] = common.required;
    }
    runInAction(() => {
      this.problems = problems;
      this.replaced = [];
    });
    if (Object.values(problems).some(Boolean)) return false;

    const done = await this.command.run(() => this.options.submit(values, this.intention.send));
    const refused: Problems<V> = {};
    for (const [apiName, name] of this.fieldsByApiName) {
      refused[name] ||= this.command.error?.fields[apiName]?.join(' ');
    }
    runInAction(() => (this.problems = refused));
    return done;
  }
}

/** `initial` is read once, so mount the form when its data has come. */
export function useForm<V extends object>(options: FormOptions<V>): FormState<V> {
  const [form] = useState(() => new FormState(options));
  useLayoutEffect(() => form.configure(options));
  useAttended(form.intention);
  return form;
}
