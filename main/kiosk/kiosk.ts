import { app, type BrowserWindow, type InputEvent, powerSaveBlocker } from 'electron';
import type { KioskScreen } from '#shared/kiosk/state';
import { CallFailure } from '#shared/visit/call-failure';
import type { Credentials } from '../auth/auth-client';
import type { Session } from '../auth/session';
import type { Configuration } from '../config/configuration';
import { type Log, messageOf } from '../log';
import { clearClipboard } from '../window/clipboard';
import type { Screen } from '../window/screen';
import { setAutostart } from './autostart';
import { ExitPin } from './exit-pin';
import { passesLock } from './locked-calls';
import { type Occupant, Presence } from './presence';
import { denyDialogs } from './vendor-dialogs';
import { Watchdog } from './watchdog';

const TICK_MS = 250;
/** How long the question about the PIN stays up unanswered. */
const LEAVING_MS = 60_000;
/** Input that shows a person is there. Mouse moves are left out: a knock on the table makes them too. */
const HUMAN_INPUT = new Set<InputEvent['type']>([
  'rawKeyDown',
  'keyDown',
  'mouseDown',
  'mouseWheel',
  'touchStart',
]);

export interface KioskParts {
  configuration: Configuration;
  screen: Pick<Screen, 'window'>;
  log: Log;
  /** That of the current visit. */
  session: () => Session;
  replaceVisit: () => Promise<void>;
  saveBranch: (branchId: number) => void;
  onChange: () => void;
}

const now = (): number => performance.now();

function managersOnly(): CallFailure {
  return new CallFailure(403, 'managers_only', {
    ru: 'Принять чужое рабочее место может только управляющий',
    en: "Only a manager can take over someone else's desk",
  });
}

/** Runs the screen under `--kiosk`: wipes after a visitor, locks after staff, and lets nobody out without the PIN. */
export class Kiosk {
  readonly #parts: KioskParts;
  readonly #pin: ExitPin;
  readonly #watchdog: Watchdog;
  #presence: Presence;
  #leavingUntil = 0;
  #mayClose = false;

  constructor(parts: KioskParts) {
    const { configuration, log } = parts;
    this.#parts = parts;
    this.#pin = new ExitPin(configuration.data, log, now);
    this.#watchdog = new Watchdog(log);
    this.#presence = this.#awaitVisitor();

    powerSaveBlocker.start('prevent-display-sleep');
    try {
      setAutostart(configuration);
    } catch (error) {
      log.error(`Starting at login could not be set: ${messageOf(error)}`);
    }
    // A chat vendor's page gets its input directly, and that must count as activity too.
    app.on('web-contents-created', (_event, contents) => this.#listenTo(contents));
    this.#listenTo(parts.screen.window.webContents);
    this.#guard(parts.screen.window);

    const ticks = setInterval(() => this.#tick(), TICK_MS);
    // A signal or a shutdown comes from the system, not from the person at the screen.
    app.on('before-quit', () => {
      clearInterval(ticks);
      this.allowClosing();
    });
  }

  get screen(): KioskScreen {
    return { ...this.#presence.state, leaving: now() < this.#leavingUntil, hasPin: this.#pin.isSet };
  }

  /** The attract screen is up and nobody is signed in, so a restart would interrupt no one. */
  get isIdle(): boolean {
    const { stage, leaving } = this.screen;
    return stage === 'attract' && !leaving;
  }

  /** Lifts the guard on the window, for whoever closes it before quitting, as an updater does. */
  allowClosing(): void {
    this.#mayClose = true;
  }

  /** Throws if the lock is in the way of this call. */
  admit(name: unknown): void {
    if (this.#presence.state.stage === 'locked' && !passesLock(name)) throw CallFailure.of('forbidden');
  }

  attend(): void {
    this.#presence.attend();
    this.#parts.onChange();
  }

  finish(): void {
    if (this.#occupant() === 'staff') throw CallFailure.of('forbidden');
    this.wipe();
  }

  /** Gives the next person a new visit, in a new window. */
  wipe(): void {
    const { screen, log } = this.#parts;
    this.#parts.replaceVisit().catch((error: unknown) => log.error(`A wipe failed: ${messageOf(error)}`));
    this.#presence = this.#awaitVisitor();
    this.#leavingUntil = 0;
    this.#guard(screen.window);
    clearClipboard();
  }

  lock(): void {
    if (this.#occupant() !== 'staff') throw CallFailure.of('forbidden');
    this.#presence.lock();
    this.#parts.onChange();
  }

  async unlock(credentials: Credentials): Promise<void> {
    const session = this.#parts.session();
    const presence = this.#presence;
    const owner = session.state.user;
    if (presence.state.stage !== 'locked') throw CallFailure.of('forbidden');
    await session.login(credentials, false, (user) => {
      if (user.id !== owner?.id && !user.permissions.includes('supervise')) throw managersOnly();
      presence.unlock();
    });
  }

  setLeaving(leaving: boolean): void {
    this.#leavingUntil = leaving ? now() + LEAVING_MS : 0;
    this.#parts.onChange();
  }

  async exit(pin: string): Promise<void> {
    await this.#pin.check(pin);
    this.#parts.log.info('The kiosk was closed with its PIN');
    clearClipboard();
    app.quit();
  }

  async setPin(pin: string): Promise<void> {
    await this.#requireManager();
    await this.#pin.set(pin);
    this.#parts.log.info("The kiosk's exit PIN was set");
    this.#parts.onChange();
  }

  async setBranch(branchId: number): Promise<void> {
    await this.#requireManager();
    this.#parts.saveBranch(branchId);
    this.#parts.onChange();
  }

  /** The service has the last word on who is one. */
  async #requireManager(): Promise<void> {
    const session = this.#parts.session();
    await session.refresh();
    if (!session.state.user?.permissions.includes('supervise')) throw CallFailure.of('forbidden');
  }

  #occupant(): Occupant {
    const { status, user } = this.#parts.session().state;
    if (status !== 'signed_in') return 'guest';
    return user?.staff ? 'staff' : 'customer';
  }

  #awaitVisitor(): Presence {
    const { idleSeconds, lockSeconds = idleSeconds } = this.#parts.configuration;
    return new Presence({ idleSeconds, lockSeconds, occupant: () => this.#occupant(), now });
  }

  #tick(): void {
    if (this.#presence.isAbandoned) this.wipe();
    else this.#parts.onChange();
  }

  #listenTo(contents: Electron.WebContents): void {
    contents.on('input-event', (_event, { type }) => HUMAN_INPUT.has(type) && this.#presence.touch());
    contents.once('did-start-navigation', ({ url }) => url.startsWith('http') && denyDialogs(contents));
  }

  #guard(window: BrowserWindow): void {
    window.on('close', (event) => {
      if (this.#mayClose) return;
      event.preventDefault();
      this.setLeaving(true);
    });
    window.on('minimize', () => window.restore());
    window.on('leave-full-screen', () => this.#mayClose || window.setKiosk(true));
    this.#watchdog.watch(window.webContents);
  }
}
