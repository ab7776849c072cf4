import { isDeepStrictEqual } from 'node:util';
import { app, Notification, dialog, session, type WebContents } from 'electron';
import type { CallResult, Push } from '#shared/bridge/bridge';
import { capabilitiesOf } from '#shared/bridge/capabilities';
import type { FrontHandlers } from '#shared/bridge/front-table';
import type { AppState } from '#shared/bridge/state';
import { CallFailure } from '#shared/visit/call-failure';
import { type DiagnosticsParts, saveDiagnostics } from './about/diagnostics';
import { aboutHandlers } from './about/handlers';
import { Network, trustedCertificates } from './api/network';
import { Transport } from './api/transport';
import { appHandlers } from './app/handlers';
import type { PreferenceStore } from './app/preferences';
import { AuthClient } from './auth/auth-client';
import { Board } from './board/board';
import { answerFront } from './bridge/front-handler';
import type { Answerer } from './bridge/ipc';
import { chatHandlers } from './chat/handlers';
import { VendorChat } from './chat/vendor-chat';
import { type Configuration, saveBranch } from './config/configuration';
import { firstStartHandlers } from './first-start/handlers';
import { kioskHandlers } from './kiosk/handlers';
import type { Kiosk } from './kiosk/kiosk';
import { type Log, messageOf } from './log';
import { showMenu } from './menu/menu';
import { printingHandlers } from './printing/handlers';
import { Printer } from './printing/printer';
import { shutDown } from './quit';
import { chosenOffice, type Office, openOffice } from './service/office';
import { Updates } from './updates/updates';
import { ClaimNotices, type Notice } from './visit/claim-notices';
import { visitHandlers } from './visit/handlers';
import { desktopStorage, kioskStorage } from './visit/storage';
import { Visit } from './visit/visit';
import type { Screen } from './window/screen';

export interface FrontServerParts {
  configuration: Configuration;
  office: Office;
  screen: Screen;
  preferences: PreferenceStore;
  log: Log;
}

/** Answers the window on behalf of the current visit, and hands each of main's features what it needs. */
export class FrontServer implements Answerer {
  readonly #parts: FrontServerParts;
  #visit: Visit;
  #kiosk?: Kiosk;
  readonly #updates: Updates;
  #transport: Transport;
  readonly #notices: ClaimNotices;
  readonly #board: Board;
  readonly #printer: Printer;
  /** Made with each visit, and gone with its window. */
  #vendorChat!: VendorChat;
  #lastPushedState = '';
  #shuttingDown?: Promise<void>;
  /** Kept, because a notification that is garbage-collected no longer reports its click. */
  #notification?: Notification;

  constructor(parts: FrontServerParts) {
    const { configuration, office, screen, preferences, log } = parts;
    const language = (): AppState['preferences']['language'] => preferences.get().language;
    this.#parts = parts;
    this.#transport = this.#transportTo(office);
    this.#notices = new ClaimNotices({
      language,
      isInFront: () => configuration.kiosk || screen.isInFront(),
      show: (notice) => this.#notify(notice),
    });
    this.#board = new Board({
      configuration,
      screen,
      log,
      state: () => this.#state(),
      visit: () => this.#visit,
    });
    this.#printer = new Printer(configuration.data, log);
    this.#updates = new Updates({
      configuration,
      log,
      push: (push) => screen.push(push),
      kiosk: () => this.#kiosk,
      shutDown: () => this.shutDown(),
      onChange: () => this.#pushState(),
    });
    this.#visit = this.#beginVisit();
  }

  /** Under `--kiosk`, this must finish before the first call is answered. */
  async startKiosk(): Promise<void> {
    const { Kiosk } = await import('./kiosk/kiosk');
    const { configuration, screen, log } = this.#parts;
    this.#kiosk = new Kiosk({
      configuration,
      screen,
      log,
      session: () => this.#visit.session,
      replaceVisit: () => this.#replaceVisit(),
      saveBranch: (branchId) => (this.#parts.configuration = saveBranch(this.#parts.configuration, branchId)),
      onChange: () => this.#pushState(),
    });
  }

  /** In the chosen language. A kiosk has no menu. */
  showMenu(): void {
    const { configuration, screen, preferences } = this.#parts;
    if (configuration.kiosk) return;
    showMenu({
      screen,
      language: preferences.get().language,
      checkForUpdates: () => this.#updates.check(),
      saveDiagnostics: () => saveDiagnostics(this.#diagnosticsParts()),
    });
  }

  /** Both an update and the quit that follows it ask for this. It happens once. */
  shutDown(): Promise<void> {
    return (this.#shuttingDown ??= shutDown(this.#visit, this.#parts.office.embedded));
  }

  async answer(
    kind: 'call' | 'front',
    sender: WebContents,
    name: unknown,
    input: unknown,
  ): Promise<CallResult<unknown>> {
    const visit = this.#visit;
    const { log, preferences } = this.#parts;
    try {
      if (this.#board.owns(sender)) return { ok: true, value: await this.#board.answer(name) };
      // The window of an earlier visit may still have calls on their way.
      if (sender.session !== session.fromPartition(visit.partition)) throw CallFailure.of('forbidden');
      this.#kiosk?.admit(name);
      const value = await (kind === 'call'
        ? visit.call(name, input)
        : answerFront(this.#handlers(), name, input));
      this.#updates.shifts.hear(String(visit.session.state.user?.id), name, value);
      return { ok: true, value };
    } catch (error) {
      const failure =
        error instanceof CallFailure ? error : CallFailure.of('app_error', { reason: messageOf(error) });
      // The call's name, never its address: that can hold a one-time code.
      if (failure.status === 0 || failure.status >= 500) log.warn(`${String(name)}: ${failure.message}`);
      return { ok: false, error: failure.toCallError(preferences.get().language) };
    }
  }

  #state(): AppState {
    return {
      version: app.getVersion(),
      can: capabilitiesOf[this.#parts.configuration.kiosk ? 'kiosk' : 'desktop'],
      kiosk: this.#parts.configuration.kiosk,
      kioskScreen: this.#kiosk?.screen,
      branchId: this.#parts.configuration.branchId,
      office: chosenOffice(this.#parts.configuration),
      lock: this.#parts.office.embedded?.lock,
      online: this.#visit.online,
      session: this.#visit.session.state,
      preferences: this.#parts.preferences.get(),
      updates: this.#updates.state,
    };
  }

  /** Pushes the state, if it has changed. */
  #pushState(): void {
    const state = this.#state();
    const snapshot = JSON.stringify(state);
    if (snapshot !== this.#lastPushedState) this.#push({ type: 'state', state });
    this.#lastPushedState = snapshot;
  }

  /** Gives a kiosk's next visitor a new window, partition and visit, and destroys the old ones. */
  async #replaceVisit(): Promise<void> {
    const { screen, preferences } = this.#parts;
    const signedOut = this.#visit.end();
    preferences.reset();
    const emptied = screen.renew();
    this.#visit = this.#beginVisit();
    await Promise.all([signedOut, emptied]);
  }

  /** Turns to another office. What is stored for the old one, its login too, stays for the way back. */
  async #changeOffice(configuration: Configuration): Promise<void> {
    const old = this.#parts.office;
    if (isDeepStrictEqual(chosenOffice(configuration), this.#state().office)) return;
    this.#visit.close();
    this.#vendorChat.reset();
    Object.assign(this.#parts, { configuration, office: openOffice(configuration, this.#parts.log) });
    // A new transport, so that no late request of the old visit can take its tokens to the new office.
    this.#transport = this.#transportTo(this.#parts.office);
    this.#visit = this.#beginVisit();
    await old.embedded?.stop();
  }

  #transportTo(office: Pick<Office, 'origin' | 'embedded'>): Transport {
    const { configuration, preferences } = this.#parts;
    return new Transport({
      origin: () => office.origin(),
      language: () => preferences.get().language,
      timeoutMs: configuration.requestTimeoutSeconds * 1000,
      network: new Network({
        resolveProxy: async (url) => (office.embedded ? 'DIRECT' : session.defaultSession.resolveProxy(url)),
        certificates: trustedCertificates,
      }),
    });
  }

  /** Made for each call, since the visit, the window and the office can all be replaced. */
  #handlers(): FrontHandlers {
    const { configuration, office, screen, preferences } = this.#parts;
    const { kiosk } = configuration;
    const visit = this.#visit;
    return {
      ...aboutHandlers(this.#diagnosticsParts()),
      ...appHandlers({
        kiosk,
        screen,
        preferences,
        state: () => this.#state(),
        onLanguageChosen: () => this.showMenu(),
        onChange: () => this.#pushState(),
      }),
      ...this.#board.handlers(),
      ...chatHandlers(visit.office, this.#vendorChat),
      ...firstStartHandlers({
        configuration,
        state: () => this.#state(),
        client: visit.office,
        embedded: office.embedded,
        transportTo: (origin) => this.#transportTo({ origin: async () => origin }),
        chooseFile: async () =>
          (await dialog.showOpenDialog(screen.window, { properties: ['openFile'] })).filePaths[0],
        changeOffice: (next) => this.#changeOffice(next),
      }),
      ...kioskHandlers(this.#kiosk),
      ...printingHandlers({
        printer: this.#printer,
        window: screen.window,
        kiosk,
        isStaff: Boolean(visit.session.state.user?.staff),
      }),
      ...this.#updates.handlers(),
      ...visitHandlers(visit),
    };
  }

  #diagnosticsParts(): DiagnosticsParts {
    const { configuration, office, screen } = this.#parts;
    return { configuration, office, state: () => this.#state(), window: screen.window };
  }

  #beginVisit(): Visit {
    const { configuration, office, screen, log } = this.#parts;
    const { partition } = screen;
    const place = { data: configuration.data, office: office.name, log };
    this.#vendorChat = new VendorChat(screen.window);
    if (office.embedded) office.embedded.onLockChanged = () => this.#pushState();
    return new Visit({
      partition,
      storage: configuration.kiosk
        ? kioskStorage(place)
        : desktopStorage(place, async () => (await import('keytar')).default),
      transport: this.#transport,
      auth: new AuthClient(this.#transport, configuration.auth),
      log,
      push: (push) => this.#push(push),
      onChange: () => this.#pushState(),
      isShared: configuration.kiosk,
      onPersonChanged: () => this.#forgetPerson(),
    });
  }

  /** A kiosk that nobody is signed in to any more starts afresh. Anywhere else the window stays, for whoever has it now. */
  #forgetPerson(): void {
    this.#vendorChat.reset();
    this.#notification?.close();
    if (this.#kiosk && this.#visit.session.state.status !== 'signed_in') this.#kiosk.wipe();
    else void this.#parts.screen.forgetPerson();
  }

  #push(push: Push): void {
    this.#parts.screen.push(push);
    this.#board.push(push);
    if (push.type === 'live') void this.#notices.hear(this.#visit, push.event);
  }

  #notify({ title, body, path }: Notice): void {
    if (!Notification.isSupported()) return;
    this.#notification = new Notification({ title, body });
    this.#notification.on('click', () => this.#parts.screen.bringForward(path));
    this.#notification.show();
  }
}
