import { createAtom } from 'mobx';
import { call } from '../data/client';

/** The service's time. This computer's clock may be hours wrong, so deadlines and ages are read here. */
export class Clock {
  private offsetMs = 0;
  private timer: ReturnType<typeof setInterval> | undefined;
  private readonly tick = createAtom(
    'clock',
    () => (this.timer = setInterval(() => this.tick.reportChanged(), 1000)),
    () => clearInterval(this.timer),
  );

  /** Milliseconds since 1970. Whatever reads it is drawn again every second, so keep that component small. */
  get now(): number {
    this.tick.reportObserved();
    return Date.now() + this.offsetMs;
  }

  /** A reloaded page has missed the stream's `hello`, so it asks. Offline, the next `hello` brings the time. */
  start(): Promise<void> {
    return call('service.health').then(
      ({ now }) => this.sync(now),
      () => undefined,
    );
  }

  sync(serviceTime: string): void {
    this.offsetMs = Date.parse(serviceTime) - Date.now();
    this.tick.reportChanged();
  }
}
