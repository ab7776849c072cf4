import path from 'node:path';
import { z } from 'zod';
import type { CallReply } from '#shared/api/table';
import type { Store } from '#shared/visit/store';
import type { Log } from '../log';
import { fileStore } from '../storage/store';

const shiftsByCashier = z.record(z.string(), z.int());
type ShiftsByCashier = z.infer<typeof shiftsByCashier>;

/**
 * The shifts last seen open at this desk. A shift outlasts its cashier's login, and with nobody signed in the
 * service tells nothing, so they are noted as the replies pass.
 */
export class OpenShifts {
  readonly #store: Store<ShiftsByCashier>;

  constructor(data: string, log: Log) {
    this.#store = fileStore(path.join(data, 'open-shifts.json'), shiftsByCashier, {}, log);
  }

  get any(): boolean {
    return Object.keys(this.#store.get()).length > 0;
  }

  hear(cashier: string, name: unknown, reply: unknown): void {
    if (name === 'desk.ownShift') {
      const { shift } = reply as CallReply<'desk.ownShift'>;
      const { [cashier]: _last, ...others } = this.#store.get();
      this.#keep(shift ? { ...others, [cashier]: shift.id } : others);
    } else if (name === 'desk.tills') {
      // A manager may have closed one from another machine.
      const open = (reply as CallReply<'desk.tills'>).map(({ openShift }) => openShift?.id);
      this.#keep(Object.fromEntries(Object.entries(this.#store.get()).filter(([, id]) => open.includes(id))));
    }
  }

  #keep(shifts: ShiftsByCashier): void {
    if (JSON.stringify(shifts) !== JSON.stringify(this.#store.get())) this.#store.set(shifts);
  }
}
