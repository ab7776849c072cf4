import { observable, runInAction } from 'mobx';
import { Failure } from '../data/client';

export interface Toast {
  id: number;
  text: string;
  tone: 'success' | 'danger' | 'info';
}

const MAX_SHOWN = 3;
const SHOWN_MS = { success: 4000, info: 8000, danger: 12_000 };

const shown = observable.array<Toast>([], { deep: false });
let lastId = 0;

function show(text: string, tone: Toast['tone']): void {
  const added = { id: ++lastId, text, tone };
  runInAction(() =>
    shown.replace([...shown.filter((other) => other.text !== text), added].slice(-MAX_SHOWN)),
  );
  setTimeout(() => toast.dismiss(added), SHOWN_MS[tone]);
}

/** Brief messages on how an action ended. What the person must act on belongs in a `Notice`. */
export const toast = {
  shown: shown as readonly Toast[],
  success: (text: string): void => show(text, 'success'),
  info: (text: string): void => show(text, 'info'),
  error: (text: string): void => show(text, 'danger'),
  /** For a `catch`, where no form or button is there to show the failure. */
  failure: (thrown: unknown): void => {
    const { message, code } = Failure.from(thrown);
    show(message, code === 'cancelled' ? 'info' : 'danger');
  },
  dismiss: (which: Toast): void => void runInAction(() => shown.remove(which)),
  clear: (): void => void runInAction(() => shown.clear()),
};
