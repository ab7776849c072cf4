import { flushSync } from 'react-dom';
import type { ShownCustomer } from '#shared/customers/shown';
import { toast } from '../../ui/toast-store';
import { useReceiver, type Receiver } from '../claims/receivers';
import { press } from '../claims/scans';
import { PassportReader } from './passport-reader';
import { t } from './texts';

// The ticket scanner hears keys first. It holds back digits, and raises them again before the next other key.

/** The newest first. */
const receivers: Receiver<ShownCustomer>[] = [];
let timer: ReturnType<typeof setTimeout>;
let isRetyping = false;

const reader = new PassportReader({
  read: (shown) => (shown ? receivers[0]?.(shown) : toast.error(t.unreadable)),
  typing(keys) {
    isRetyping = true;
    for (const key of keys) flushSync(() => press(key));
    isRetyping = false;
  },
});

function hear(event: KeyboardEvent): void {
  if (isRetyping || receivers.length === 0 || event.isComposing || !reader.hear(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  clearTimeout(timer);
  timer = setTimeout(() => reader.settle(), reader.patienceMs);
}

window.addEventListener('keydown', hear, true);
// What was typed must be in its field before anything else happens to it.
for (const next of ['pointerdown', 'paste']) window.addEventListener(next, () => reader.settle(), true);

/** Receives what a passport reader types while the component is mounted. The one mounted last gets it. */
export function usePassports(receiver: (shown: ShownCustomer) => void): void {
  useReceiver(receivers, receiver);
}
