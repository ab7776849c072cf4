import { setFlagsFromString } from 'node:v8';
import { app, type BrowserWindow, type InputEvent, powerSaveBlocker } from 'electron';
import type { KioskScreen } from '#shared/kiosk/state';
import { Refusal } from '../api/refusal';
import type { Credentials } from '../auth/auth-client';
import type { FrontServer } from '../front-server';
import { messageOf } from '../log';
import { setAutostart } from './autostart';
import { clearClipboard } from './clipboard';
import { ExitPin } from './exit-pin';
import { denyDialogs } from './foreign-page';
import { passesLock } from './locked-calls';
import { type Occupant, Presence } from './presence';
import { Watchdog } from './watchdog';

const TICK_MS = 250;
/** How long the question about the PIN stays up unanswered. */
const LEAVING_MS = 60_000;
/** What only a person does. A mouse also moves when its table is knocked. */
const HUMAN_INPUT = new Set<InputEvent['type']>([
  'rawKeyDown',
  'keyDown',
  'mouseDown',
  'mouseWheel',
  'touchStart',
]);

const now = (): number => performance.now();

function managersOnly(): Refusal {
  return new Refusal(403, 'managers_only', {
    ru: 'Принять чужое рабочее место может только управляющий',
    en: "Only a manager can take over someone else's desk",
  });
}

/** Runs the screen under `--kiosk`: wipes after a visitor, locks after staff, and lets nobody out without the PIN. */
export class Kiosk {
  readonly #front: FrontServer;
  readonly #pin: ExitPin;
  readonly #watchdog: Watchdog;
  #presence: Presence;
  #leavingUntil = 0;
  #mayClose = false;

  constructor(front: FrontServer) {
    const { configuration, log } = front.parts;
    this.#front = front;
    this.#pin = new ExitPin(configuration.data, log, now);
    this.#watchdog = new Watchdog(log);
    this.#presence = this.#awaitVisitor();

    // With a steady queue of visitors V8 would keep doubling its room for new objects, by some 30 MB in all.
    setFlagsFromString('--semi-space-growth-factor=1');
    powerSaveBlocker.start('prevent-display-sleep');
    try {
      setAutostart(configuration);
    } catch (error) {
      log.error(`Starting at login could not be set: ${messageOf(error)}`);
    }
    // Such as a chat vendor's page, whose input the window never sees.
    app.on('web-contents-created', (_event, contents) => this.#listenTo(contents));
    this.#listenTo(front.parts.screen.window.webContents);
    this.#guard(front.parts.screen.window);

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
    if (this.#presence.state.stage === 'locked' && !passesLock(name)) throw Refusal.of('forbidden');
  }

  attend(): void {
    this.#presence.attend();
    this.#front.announce();
  }

  finish(): void {
    if (this.#occupant() === 'staff') throw Refusal.of('forbidden');
    this.#wipe();
  }

  lock(): void {
    if (this.#occupant() !== 'staff') throw Refusal.of('forbidden');
    this.#presence.lock();
    this.#front.announce();
  }

  async unlock(credentials: Credentials): Promise<void> {
    const { session } = this.#front.visit;
    const presence = this.#presence;
    const owner = session.state.user;
    if (presence.state.stage !== 'locked') throw Refusal.of('forbidden');
    await session.login(credentials, false, (user) => {
      if (user.id !== owner?.id && user.staff !== 'manager') throw managersOnly();
      presence.unlock();
    });
  }

  setLeaving(leaving: boolean): void {
    this.#leavingUntil = leaving ? now() + LEAVING_MS : 0;
    this.#front.announce();
  }

  async exit(pin: string): Promise<void> {
    await this.#pin.check(pin);
    this.#front.parts.log.info('The kiosk was closed with its PIN');
    clearClipboard();
    app.quit();
  }

  async setPin(pin: string): Promise<void> {
    const { session } = this.#front.visit;
    // The service has the last word on who is a manager.
    await session.refresh();
    if (session.state.user?.staff !== 'manager') throw Refusal.of('forbidden');
    await this.#pin.set(pin);
    this.#front.parts.log.info("The kiosk's exit PIN was set");
    this.#front.announce();
  }

  #occupant(): Occupant {
    const { status, user } = this.#front.visit.session.state;
    if (status !== 'signed_in') return 'guest';
    return user?.staff ? 'staff' : 'customer';
  }

  #awaitVisitor(): Presence {
    const { idleSeconds, lockSeconds = idleSeconds } = this.#front.parts.configuration;
    return new Presence({ idleSeconds, lockSeconds, occupant: () => this.#occupant(), now });
  }

  #tick(): void {
    if (this.#presence.isAbandoned) this.#wipe();
    else this.#front.announce();
  }

  #wipe(): void {
    const { screen, log } = this.#front.parts;
    this.#front.replaceVisit().catch((error: unknown) => log.error(`A wipe failed: ${messageOf(error)}`));
    this.#presence = this.#awaitVisitor();
    this.#leavingUntil = 0;
    this.#guard(screen.window);
    clearClipboard();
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
