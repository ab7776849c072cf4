import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import type { BridgedCallName, CallInput, CallReply } from '#shared/api/table';
import type { Bridge, CallResult } from '#shared/bridge/bridge';
import type { FrontInput, FrontName, FrontOutput } from '#shared/bridge/front-table';
import { root } from '../../../scripts/setup/commands.mjs';
import { electronSwitches } from '../../../scripts/setup/electron.mjs';
import { desktopEnv } from './desktop';
import { nextVisitor } from './kiosk';
import { credentialsOf, type DemoAccount, type Office } from './office';

export interface LaunchOptions {
  /** A service to be a client of. Without one the app runs its embedded demo. */
  office?: Pick<Office, 'url'>;
  /** Flags in place of `--demo` or `--api`. */
  officeArgs?: string[];
  args?: string[];
  /** The contents of the configuration file. */
  config?: object;
  env?: Record<string, string>;
  /** A packaged executable in place of the checkout's build. */
  executable?: string;
}

type BridgedWindow = Window & { obmen: Bridge };

function valueOf<T>(result: CallResult<T>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

/** The built app in real Electron. `page` and `electron` are new after a restart. */
export class App {
  electron!: ElectronApplication;
  page!: Page;
  readonly data: string;
  readonly options: LaunchOptions;
  /** Uncaught errors and content policy violations in the window. */
  readonly pageErrors: string[] = [];
  protected origin = 'app://obmen';
  #running = false;

  constructor(data: string, options: LaunchOptions) {
    this.data = data;
    this.options = options;
    mkdirSync(data, { recursive: true });
    if (options.config) writeFileSync(path.join(data, 'config.json'), JSON.stringify(options.config));
  }

  get command() {
    const { office, officeArgs, args = [], env, executable } = this.options;
    return {
      executablePath: executable ?? process.env.OBMEN_ELECTRON!,
      args: [
        ...electronSwitches,
        ...(executable ? [] : [root]),
        '--data',
        this.data,
        ...(officeArgs ?? (office ? [`--api=${office.url}`] : ['--demo'])),
        ...args,
      ],
      env: { ...desktopEnv(), ...env },
    };
  }

  async start() {
    // Without `colorScheme: null` Playwright would force the light theme on the page.
    this.electron = await _electron.launch({ ...this.command, colorScheme: null, timeout: 60_000 });
    this.#running = true;
    this.electron.on('close', () => (this.#running = false));
    await this.adopt(await this.electron.firstWindow({ timeout: 60_000 }));
  }

  /** Makes another window the one that `page` and the other methods act on. */
  async adopt(page: Page) {
    this.page = page;
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => this.pageErrors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (/violates.*Content Security Policy/.test(message.text())) this.pageErrors.push(message.text());
    });
    await page.waitForURL(`${this.origin}/**`);
  }

  async stop() {
    if (this.#running) await this.electron.close();
  }

  /** Ends the app with no chance to tidy up, like a power cut. */
  async crash() {
    const closed = once(this.electron.process(), 'exit');
    this.electron.process().kill('SIGKILL');
    await closed;
    this.#running = false;
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  /** Loads a route afresh. */
  async goto(route: string) {
    await this.page.goto(this.origin + route);
  }

  /** Signs in through the bridge, without the login form. */
  async signIn(account: DemoAccount, { persistent = false } = {}) {
    return this.front('/front-api/auth/login', { ...credentialsOf(account), persistent });
  }

  /** On a kiosk this ends the visit, and begins the next: `page` is new then. */
  async signOut() {
    const { kiosk, session } = await this.front('/front-api/app/state', undefined);
    const logOut = () => this.front('/front-api/auth/logout', undefined);
    if (!kiosk || !session.user) return logOut();
    await nextVisitor(this, logOut);
    await this.page.getByRole('button', { name: 'Другой обмен' }).click();
    return (await this.front('/front-api/app/state', undefined)).session;
  }

  /** A call of the API as the window makes it. Throws on a refusal. */
  async call<N extends BridgedCallName>(name: N, input: CallInput<N>): Promise<CallReply<N>> {
    const key = crypto.randomUUID();
    const result = await this.#overBridge('call', name, { ...input, key });
    await this.front('/front-api/requests/seen', { key });
    return valueOf(result);
  }

  async front<N extends FrontName>(name: N, input: FrontInput<N>): Promise<FrontOutput<N>> {
    return valueOf(await this.#overBridge('front', name, input));
  }

  async prefer(change: FrontInput<'/front-api/app/preferences'>) {
    await this.front('/front-api/app/preferences', change);
  }

  async resize(width: number, height: number) {
    await this.page.setViewportSize({ width, height });
  }

  /** A picture for people to look at. It is taken only if `OBMEN_SHOTS` names a folder for it. */
  async screenshot(name: string, { fullPage = false } = {}) {
    const folder = process.env.OBMEN_SHOTS;
    if (folder)
      await this.page.screenshot({
        path: path.join(folder, `${name}.png`),
        fullPage,
        animations: 'disabled',
      });
  }

  #overBridge(kind: 'call' | 'front', name: string, input: unknown): Promise<CallResult<any>> {
    return this.page.evaluate(
      (sent) => ((window as unknown as BridgedWindow).obmen[sent.kind] as any)(sent.name, sent.input),
      { kind, name, input },
    );
  }
}
