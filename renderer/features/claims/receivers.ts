import { useEffect, useEffectEvent } from 'react';

/** Returns false to leave what was read to the next receiver. */
export type Receiver<T> = (read: T) => unknown;

/** Stands at the head of `receivers` from when the component is mounted, and leaves with it. */
export function useReceiver<T>(receivers: Receiver<T>[], receiver: Receiver<T>): void {
  const receive = useEffectEvent(receiver);
  useEffect(() => {
    const own: Receiver<T> = (read) => receive(read);
    receivers.unshift(own);
    return () => void receivers.splice(receivers.indexOf(own), 1);
  }, [receivers]);
}
