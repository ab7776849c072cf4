import type { Page } from '@playwright/test';
import type { App } from '../e2e/support/app';
import type { Office } from '../e2e/support/office';
import type { Relay } from '../e2e/support/relay';
import type { Samples } from '../e2e/support/samples';
import { admittedTo, type Person, screensOf } from '../e2e/support/screens';
import type { Device } from './looks';

export interface Stage {
  app: App;
  page: Page;
  office: Office;
  relay: Relay;
  /** Presses the last button of that name, which is the dialog's if one is open. */
  press: (name: string | RegExp) => Promise<void>;
}

export interface Scene {
  /** Fit for a file's name. */
  name: string;
  person: Person;
  address: string;
  only?: Device | Device[];
  /** What goes wrong with the page's requests. */
  trouble?: Relay['trouble'];
  /**
   * Brings about a dialog or a state once the page is open. It runs once in each language, and the
   * renderer's `texts.ts` modules speak that language here too, so `press(t.cancel)` finds its button.
   */
  arrange?: (stage: Stage) => Promise<unknown>;
  /** Undoes what opening another page does not. */
  restore?: (stage: Stage) => Promise<unknown>;
}

/** The plain pages of the route table: the staff's, or everyone else's. */
export function pagesOf(samples: Samples, side: 'staff' | 'customer'): Scene[] {
  return screensOf(samples)
    .filter(({ route }) => /^\/(desk|office|board)/.test(route.path) === (side === 'staff'))
    .map(({ name, address, route }) => ({ name, address, person: admittedTo(route)[0]! }));
}
