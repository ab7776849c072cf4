import { action, compareStructural, makeObservable, observable, observableRef, runInAction } from 'mobx';
import { useState } from 'react';
import { useBlocker } from 'react-router-dom';
import { languages, type Language, type Localized } from '#shared/i18n/language';
import { Failure } from '../../data/client';
import { FormState, type Binding } from '../../data/form-state';
import { useAttended, type Send } from '../../data/intention';
import { common } from '../../i18n/common';
import { language } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { askToConfirm } from '../../ui/confirm';
import { toast } from '../../ui/toast-store';
import { e } from './editor-texts';

type LocalizedKey<V> = { [K in keyof V]: V[K] extends Localized ? K : never }[keyof V] & string;

interface Plan<T, V> {
  /** The form's values for a text as the service has it. */
  valuesOf: (text: T) => V;
  /** Without a revision, the save replaces whatever is there. */
  save: (values: V, revision: number | undefined, before: T, send: Send) => Promise<T>;
}

/** A text being edited: the form, and the last version that the service took. */
export class Editing<T extends { revision: number }, V extends object> {
  saved: T;
  /** The language being written. */
  lang = language();
  readonly form: FormState<V>;
  /** Set when the person has agreed to lose their changes. */
  private abandoned = false;

  constructor(
    text: T,
    private readonly plan: Plan<T, V>,
  ) {
    this.saved = text;
    this.form = new FormState({ initial: plan.valuesOf(text), submit: (values) => this.submit(values) });
    makeObservable(this, { saved: observableRef, lang: observable, turnTo: action });
  }

  get unsaved(): boolean {
    return !this.abandoned && !compareStructural({ ...this.form.values }, this.plan.valuesOf(this.saved));
  }

  turnTo(lang: Language): void {
    this.lang = lang;
  }

  /**
   * Binds the current language of a two-language field. The service may report an error on the field or on
   * one language of it.
   */
  field(name: LocalizedKey<V>): Binding<string> {
    for (const lang of languages) this.form.field(name, `${name}.${lang}`);
    const { value, onChange, error } = this.form.field(name) as Binding<unknown> as Binding<Localized>;
    return {
      name,
      error,
      value: value[this.lang],
      onChange: (text) => onChange({ ...value, [this.lang]: text }),
    };
  }

  abandon(): void {
    this.abandoned = true;
  }

  private async submit(values: V): Promise<void> {
    try {
      await this.save(values, this.saved.revision);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const faults = Object.keys(error.fields);
      this.turnTo(languages.find((lang) => faults.some((name) => name.endsWith(`.${lang}`))) ?? this.lang);
      if (error.code !== 'edited_meanwhile') throw error;
      askToConfirm({
        title: e.overwrite,
        description: e.overwriteHint,
        submitLabel: e.saveMine,
        danger: true,
        run: () => this.save(values, undefined),
      });
    }
  }

  private async save(values: V, revision: number | undefined): Promise<void> {
    const saved = await this.plan.save(values, revision, this.saved, this.form.intention.send);
    runInAction(() => {
      this.saved = saved;
      // The service tidies a text, but what was typed while it was saving must stay.
      if (compareStructural({ ...this.form.values }, values)) this.form.reset(this.plan.valuesOf(saved));
    });
    toast.success(common.saved);
  }
}

/** Edits `text`, and asks before a link leads away from unsaved changes. */
export function useEditing<T extends { revision: number }, V extends object>(
  text: T,
  plan: Plan<T, V>,
): Editing<T, V> {
  const { navigate, session } = useRoot();
  const [editing] = useState(() => new Editing(text, plan));
  useAttended(editing.form.intention);
  useBlocker(({ nextLocation: { pathname, search } }) => {
    if (!editing.unsaved || !session.signedIn) return false;
    askToConfirm({
      title: e.leave,
      description: e.leaveHint,
      submitLabel: e.discard,
      danger: true,
      run: () => {
        editing.abandon();
        return navigate(pathname + search);
      },
    });
    return true;
  });
  return editing;
}
