import type { EventEmitter } from 'node:events';
import type { ToApp } from '#shared/bridge/service-messages';
import type { Localized } from '#shared/i18n/language';
import type { OfficeLock } from '#shared/sealing/lock';
import { within } from '../deadline';
import type { Log } from '../log';
import type { OfficeKeychain } from './office-keychain';

const MAX_STARTS_PER_MINUTE = 5;
const START_WAIT_MS = 60_000;
const STOP_WAIT_MS = 10_000;
const ANSWER_WAIT_MS = 30_000;

/** What is needed of Electron's `UtilityProcess`: the events `spawn`, `message` and `exit`, and these. */
export interface ServiceProcess extends Pick<EventEmitter, 'on'> {
  postMessage(message: unknown): void;
  kill(): void;
}

/** The system's proxy for an origin, or null for a direct connection. */
type ProxyFinder = (origin: string) => Promise<string | null>;

/** With no command, the process serves. */
type Fork = (command?: { words: string[]; variables: Record<string, string> }) => ServiceProcess;

interface Run {
  process: ServiceProcess;
  spawned: Promise<unknown>;
  /** Undefined if it exited without ever listening. */
  listening: Promise<string | undefined>;
  exited: Promise<void>;
}

/** The service in a child process. It is started again when it dies, but not without end. */
export class EmbeddedService {
  /** Set while the service waits for its key. */
  lock?: OfficeLock;
  onLockChanged?: () => void;
  readonly keychain: OfficeKeychain;
  readonly #fork: Fork;
  readonly #log: Log;
  readonly #findProxy: ProxyFinder;
  #run?: Run;
  #startTimes: number[] = [];
  #failure = 'the service has stopped';
  #stopped = false;
  #restoring?: Promise<Localized | undefined>;

  constructor(fork: Fork, log: Log, findProxy: ProxyFinder, keychain: OfficeKeychain) {
    this.keychain = keychain;
    this.#fork = fork;
    this.#log = log;
    this.#findProxy = findProxy;
  }

  start(): void {
    this.#startTimes = this.#startTimes.filter((time) => performance.now() - time < 60_000);
    if (this.#run || this.#stopped || this.#startTimes.length >= MAX_STARTS_PER_MINUTE) return;
    this.#startTimes.push(performance.now());

    const process = this.#fork();
    const exited = new Promise<void>((resolve) => {
      process.on('exit', (code: number) => {
        this.#run = undefined;
        if (!this.#stopped) this.#log.error(`The embedded service exited with code ${code}`);
        this.start();
        resolve();
      });
    });
    const listening = new Promise<string>((resolve) => {
      process.on('message', (report: ToApp) => {
        if (report.type === 'listening') resolve(report.url);
        if (report.type === 'listening' || report.type === 'failed') this.#setLock(undefined);
        if (report.type === 'locked') this.#setLock(report.lock);
        if (report.type === 'read-key' || report.type === 'write-key')
          void this.#useKeychain(process, report);
        if (report.type === 'proxy') void this.#tellProxy(process, report.origin);
        if (report.type === 'failed') {
          this.#failure = report.message;
          this.#log.error(`The embedded service could not start: ${report.message}`);
          process.kill();
        }
      });
    });
    const spawned = new Promise((resolve) => process.on('spawn', resolve).on('exit', resolve));
    this.#run = {
      process,
      spawned,
      listening: Promise.race([listening, exited.then(() => undefined)]),
      exited,
    };
  }

  /** Until it has spawned, a new process makes no progress while main is busy. */
  async spawned(): Promise<void> {
    await this.#run?.spawned;
  }

  /** Waits until the service listens. Rejects with the cause if it keeps failing; a later call tries again. */
  origin(): Promise<string> {
    return within(START_WAIT_MS, this.#listening(), () => {
      throw new Error('the service is still starting');
    });
  }

  /** Asks over the channel that only this app has. Resolves with what is wrong, if anything. */
  async makeFirstManager(account: { email: string; password: string }): Promise<Localized | undefined> {
    await this.origin();
    const answered = new Promise<Localized | undefined>((resolve) => {
      this.#run?.process.on(
        'message',
        (report: ToApp) => report.type === 'first-manager' && resolve(report.problem),
      );
      this.#run?.process.postMessage({ type: 'first-manager', ...account });
    });
    return within(ANSWER_WAIT_MS, answered, () => {
      throw new Error('the service did not answer');
    });
  }

  /** Has the service look for its key again, or take it from the recovery key. Resolves with what is wrong, if anything. */
  unlock(recoveryKey?: string): Promise<Localized | undefined> {
    const run = this.#run;
    if (!run || !this.lock) return Promise.resolve(undefined);
    const refused = new Promise<Localized | undefined>((resolve) => {
      run.process.on('message', (report: ToApp) => report.type === 'locked' && resolve(report.problem));
    });
    run.process.postMessage({ type: 'unlock', recoveryKey });
    return Promise.race([refused, run.listening.then(() => undefined)]);
  }

  /** Stops the service, runs `obmen restore`, and starts it again. Resolves with what is wrong, if anything. */
  restore(file: string, recoveryKey: string): Promise<Localized | undefined> {
    return (this.#restoring ??= this.stop()
      .then(() => this.#runCommand(['restore', file], { OBMEN_RECOVERY_KEY: recoveryKey }))
      .finally(() => {
        this.#restoring = undefined;
        this.#stopped = false;
        this.#startTimes = [];
        this.start();
      }));
  }

  /** Lets the service finish what is under way. */
  async stop(): Promise<void> {
    this.#stopped = true;
    const run = this.#run;
    if (!run) return;
    run.process.postMessage({ type: 'stop' });
    await within(STOP_WAIT_MS, run.exited, () => run.process.kill());
  }

  #runCommand(words: string[], variables: Record<string, string>): Promise<Localized | undefined> {
    const process = this.#fork({ words, variables });
    let problem: Localized = { ru: 'Работа оборвалась.', en: 'The work was cut off.' };
    process.on('message', (report: ToApp) => {
      if (report.type === 'read-key' || report.type === 'write-key') void this.#useKeychain(process, report);
      if (report.type === 'failed') problem = report.problem ?? { ru: report.message, en: report.message };
    });
    return new Promise((resolve) =>
      process.on('exit', (code: number) => resolve(code ? problem : undefined)),
    );
  }

  #setLock(lock: OfficeLock | undefined): void {
    this.lock = lock;
    this.onLockChanged?.();
  }

  async #useKeychain(
    process: ServiceProcess,
    { type, id, key }: { type: string; id: string; key?: string },
  ): Promise<void> {
    const answer = key
      ? { kept: await this.keychain.write(id, key) }
      : { key: await this.keychain.read(id, () => void this.unlock()) };
    process.postMessage({ type, ...answer });
  }

  /** If the system's proxy is unusable, the service connects directly. That is safe, as rate feeds are public. */
  async #tellProxy(process: ServiceProcess, origin: string): Promise<void> {
    const proxy = await this.#findProxy(origin).catch(() => null);
    process.postMessage({ type: 'proxy', origin, proxy });
  }

  async #listening(): Promise<string> {
    if (this.#restoring) await this.#restoring;
    this.start();
    while (this.#run) {
      const url = await this.#run.listening;
      if (url) return url;
    }
    throw new Error(this.#failure);
  }
}
