import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { app } from 'electron';
import { z } from 'zod';
import type { Push } from '#shared/bridge/bridge';
import type { FrontHandlers } from '#shared/bridge/front-table';
import type { UpdateState } from '#shared/updates/state';
import { CallFailure } from '#shared/visit/call-failure';
import type { Store } from '#shared/visit/store';
import type { Configuration } from '../config/configuration';
import type { Kiosk } from '../kiosk/kiosk';
import { type Log, messageOf } from '../log';
import { fileStore } from '../storage/store';
import { UpdateFailure } from './failure';
import type { Installer } from './installer';
import { OpenShifts } from './open-shifts';
import { ownAppImage } from './own-app-image';
import { prepareRestart, restartAsBefore } from './restart';
import type { Feed } from './signed-feed';
import { WindowConsent } from './window-consent';

const FIRST_CHECK_MS = 60_000;
const IDLE_POLL_MS = 2000;
/** An install that fails restarts the old version, which would otherwise try again at once, in a loop. */
const RETRY_INSTALL_MS = 6 * 3_600_000;

const attempt = z.object({ version: z.string(), at: z.number() }).nullable();

export interface UpdatesParts {
  configuration: Configuration;
  log: Log;
  push: (push: Push) => void;
  kiosk: () => Pick<Kiosk, 'isIdle' | 'allowClosing'> | undefined;
  /** Stops the embedded service and saves the login, before an install. */
  shutDown: () => Promise<void>;
  onChange: () => void;
}

function canUpdateItself(kiosk: boolean): boolean {
  if (!app.isPackaged) return false;
  if (process.platform !== 'linux' || ownAppImage()) return true;
  // A deb asks for an administrator's password, which nobody at a kiosk has.
  return !kiosk && process.execPath.startsWith(`/opt/${app.name}/`);
}

function busy(): CallFailure {
  return new CallFailure(409, 'busy', {
    ru: 'Сначала закончите заявку, сделку или печать',
    en: 'Finish the claim, deal or printout first',
  });
}

/** Decides when to look for a new version, and when it is safe to restart into it. */
export class Updates {
  state: UpdateState;
  readonly shifts: OpenShifts;
  readonly #parts: UpdatesParts;
  readonly #feed?: Feed;
  readonly #consent: WindowConsent;
  readonly #attempt: Store<z.infer<typeof attempt>>;
  #installer?: Installer;
  /** Set during a check or an attempt to install, which must not overlap. */
  #work?: Promise<unknown>;

  constructor(parts: UpdatesParts) {
    const { configuration, log } = parts;
    const { data, kiosk, updateFeed, builtIn, updateIntervalSeconds } = configuration;
    this.#parts = parts;
    this.#consent = new WindowConsent(parts.push);
    this.#attempt = fileStore(path.join(data, 'update.json'), attempt, null, log);
    this.shifts = new OpenShifts(data, log);

    if (!updateFeed) this.state = { stage: 'off', reason: 'no_feed' };
    else if (!builtIn.updateKey || !canUpdateItself(kiosk))
      this.state = { stage: 'off', reason: 'unmanaged' };
    else {
      this.state = { stage: 'unchecked' };
      this.#feed = { url: updateFeed, publicKey: builtIn.updateKey };
      const intervalMs = updateIntervalSeconds * 1000;
      if (intervalMs > FIRST_CHECK_MS) setTimeout(() => this.check(), FIRST_CHECK_MS);
      setInterval(() => this.check(), intervalMs);
      if (kiosk) void this.#installWhenIdle();
    }
  }

  handlers(): FrontHandlers<'/front-api/updates/'> {
    return {
      '/front-api/updates/check': () => this.check(),
      '/front-api/updates/answer': ({ question, busy }) => this.#consent.hear(question, busy),
      '/front-api/updates/install': async () => {
        if (this.#parts.kiosk() || this.state.stage !== 'ready') throw CallFailure.of('forbidden');
        if (!(await this.#inTurn(() => this.#install(() => true)))) throw busy();
      },
    };
  }

  check(): void {
    const feed = this.#feed;
    if (feed && !this.#work && this.state.stage !== 'installing') void this.#inTurn(() => this.#fetch(feed));
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = Promise.resolve(this.#work).then(work, work);
    const done = (): void => {
      if (this.#work === turn) this.#work = undefined;
    };
    this.#work = turn;
    turn.then(done, done);
    return turn;
  }

  /** A downloaded version stays on offer while the feed is out of reach, but not once the feed has withdrawn it. */
  async #fetch(feed: Feed): Promise<void> {
    const ready = this.state.stage === 'ready' ? this.state.version : undefined;
    if (!ready) this.#show({ stage: 'checking' });
    try {
      this.#installer ??= new (await import('./installer')).Installer(feed);
      const release = await this.#installer.find();
      if (!release) return this.#show({ stage: 'current' });
      const { version } = release;
      if (version === ready) return;
      this.#show({ stage: 'downloading', version, percent: 0 });
      await this.#installer.download(release, (percent) =>
        this.#show({ stage: 'downloading', version, percent }),
      );
      this.#parts.log.info(`Version ${version} is downloaded`);
      this.#show({ stage: 'ready', version });
    } catch (error) {
      this.#parts.log.warn(`No update: ${messageOf(error)}`);
      const fault = error instanceof UpdateFailure ? error.fault : 'feed';
      if (this.state.stage !== 'ready') this.#show({ stage: 'failed', fault });
    }
  }

  async #installWhenIdle(): Promise<never> {
    const isIdle = (): boolean => Boolean(this.#parts.kiosk()?.isIdle) && !this.shifts.any;
    for (;;) {
      await delay(IDLE_POLL_MS);
      if (!this.#isDue() || !isIdle()) continue;
      await this.#inTurn(() => this.#install(isIdle)).catch((error: unknown) =>
        this.#parts.log.error(`No update: ${messageOf(error)}`),
      );
    }
  }

  #isDue(): boolean {
    const last = this.#attempt.get();
    if (this.state.stage !== 'ready') return false;
    return last?.version !== this.state.version || Math.abs(Date.now() - last.at) > RETRY_INSTALL_MS;
  }

  /** `isSafe` is asked after the window has answered, since someone may have come meanwhile. */
  async #install(isSafe: () => boolean): Promise<boolean> {
    const { state } = this;
    const installer = this.#installer;
    const { log } = this.#parts;
    if (state.stage !== 'ready' || !installer || !(await this.#consent.ask()) || !isSafe()) return false;
    const { version } = state;
    this.#attempt.set({ version, at: Date.now() });
    prepareRestart(Boolean(this.#parts.kiosk()));
    this.#show({ stage: 'installing', version });
    await this.#parts.shutDown();
    log.info(`Installing version ${version}`);
    this.#parts.kiosk()?.allowClosing();
    installer.install((error) => {
      log.error(`Version ${version} could not be installed: ${error.message}`);
      restartAsBefore();
    });
    return true;
  }

  #show(state: UpdateState): void {
    this.state = state;
    this.#parts.onChange();
  }
}
