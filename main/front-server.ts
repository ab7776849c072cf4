import { isDeepStrictEqual } from 'node:util';
import { app, Notification, session, type WebContents } from 'electron';
import type { Outcome, Push } from '#shared/bridge/bridge';
import type { AppState } from '#shared/bridge/state';
import { aboutHandlers } from './about/handlers';
import { Network, trustedCertificates } from './api/network';
import { Refusal } from './api/refusal';
import { Transport } from './api/transport';
import { AuthClient } from './auth/auth-client';
import { Board } from './board/board';
import { appHandlers } from './bridge/app-handlers';
import { answerFront, type FrontHandlers } from './bridge/front-handler';
import { visitHandlers } from './bridge/visit-handlers';
import { chatHandlers } from './chat/chat-handlers';
import { VendorChat } from './chat/vendor-chat';
import type { Configuration } from './config/configuration';
import { firstStartHandlers } from './first-start/handlers';
import { kioskHandlers } from './kiosk/handlers';
import type { Kiosk } from './kiosk/kiosk';
import { type Log, messageOf } from './log';
import type { PreferenceStore } from './preferences';
import { printingHandlers } from './printing/handlers';
import { Printer } from './printing/printer';
import { chosenOffice, type Office, openOffice } from './service/office';
import { Updates } from './updates/updates';
import { ClaimNotices, type Notice } from './visit/claim-notices';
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

/** Answers the window, on behalf of the current visit. */
export class FrontServer {
  readonly parts: FrontServerParts;
  visit: Visit;
  /** Loaded under `--kiosk` alone, before the first call is answered. */
  kiosk?: Kiosk;
  readonly updates: Updates;
  #transport: Transport;
  readonly #notices: ClaimNotices;
  readonly #board: Board;
  readonly #printer: Printer;
  /** Made with each visit, and gone with its window. */
  #vendorChat!: VendorChat;
  #announced = '';
  /** Kept, because a notification that is collected no longer reports its click. */
  #notification?: Notification;

  constructor(parts: FrontServerParts) {
    const { configuration, office, screen, preferences } = parts;
    const language = (): AppState['preferences']['language'] => preferences.get().language;
    this.parts = parts;
    this.#transport = this.transportTo(office);
    this.#notices = new ClaimNotices({
      language,
      isInFront: () => configuration.kiosk || screen.isInFront(),
      show: (notice) => this.#notify(notice),
    });
    this.#board = new Board(this);
    this.#printer = new Printer(configuration.data, parts.log);
    this.updates = new Updates(this);
    this.visit = this.#beginVisit();
  }

  get state(): AppState {
    return {
      version: app.getVersion(),
      kiosk: this.parts.configuration.kiosk,
      kioskScreen: this.kiosk?.screen,
      office: chosenOffice(this.parts.configuration),
      online: this.visit.online,
      session: this.visit.session.state,
      preferences: this.parts.preferences.get(),
      updates: this.updates.state,
    };
  }

  /** Pushes the state, if it has changed. */
  announce(): void {
    const { state } = this;
    const snapshot = JSON.stringify(state);
    if (snapshot !== this.#announced) this.#push({ type: 'state', state });
    this.#announced = snapshot;
  }

  /** Gives a kiosk's next visitor a new window, partition and visit, and destroys the old ones. */
  async replaceVisit(): Promise<void> {
    const { screen, preferences } = this.parts;
    const signedOut = this.visit.end();
    preferences.reset();
    const emptied = screen.renew();
    this.visit = this.#beginVisit();
    await Promise.all([signedOut, emptied]);
  }

  /** Turns to another office. What is stored for the old one, its login too, stays for the way back. */
  async changeOffice(configuration: Configuration): Promise<void> {
    const old = this.parts.office;
    if (isDeepStrictEqual(chosenOffice(configuration), this.state.office)) return;
    this.visit.close();
    this.#vendorChat.reset();
    Object.assign(this.parts, { configuration, office: openOffice(configuration, this.parts.log) });
    // A new one, so that no late request of the old visit can take its tokens to the new office.
    this.#transport = this.transportTo(this.parts.office);
    this.visit = this.#beginVisit();
    await old.embedded?.stop();
  }

  transportTo(office: Pick<Office, 'origin' | 'embedded'>): Transport {
    const { configuration, preferences } = this.parts;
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

  async answer(
    kind: 'call' | 'front',
    sender: WebContents,
    name: unknown,
    input: unknown,
  ): Promise<Outcome<unknown>> {
    const { visit } = this;
    const { log, preferences } = this.parts;
    try {
      if (this.#board.owns(sender)) return { ok: true, value: await this.#board.answer(name) };
      // The window of an earlier visit may still have calls on their way.
      if (sender.session !== session.fromPartition(visit.partition)) throw Refusal.of('forbidden');
      this.kiosk?.admit(name);
      const value = await (kind === 'call'
        ? visit.call(name, input)
        : answerFront(this.#handlers(), name, input));
      this.updates.shifts.hear(String(visit.session.state.user?.id), name, value);
      return { ok: true, value };
    } catch (error) {
      const refusal =
        error instanceof Refusal ? error : Refusal.of('app_error', { reason: messageOf(error) });
      // The call's name, never its address: that can hold a one-time code.
      if (refusal.status === 0 || refusal.status >= 500) log.warn(`${String(name)}: ${refusal.message}`);
      return { ok: false, error: refusal.toCallError(preferences.get().language) };
    }
  }

  #handlers(): FrontHandlers {
    return {
      ...aboutHandlers(this),
      ...appHandlers(this),
      ...this.#board.handlers(),
      ...chatHandlers(this.visit, this.#vendorChat),
      ...firstStartHandlers(this),
      ...kioskHandlers(this.kiosk),
      ...printingHandlers(this, this.#printer),
      ...this.updates.handlers(),
      ...visitHandlers(this.visit),
    };
  }

  #beginVisit(): Visit {
    const { configuration, office, screen, log } = this.parts;
    const { partition } = screen;
    const place = { data: configuration.data, office: office.name, log };
    const vendorChat = new VendorChat(screen.window);
    this.#vendorChat = vendorChat;
    return new Visit({
      partition,
      storage: configuration.kiosk
        ? kioskStorage(place)
        : desktopStorage(place, async () => (await import('keytar')).default),
      transport: this.#transport,
      auth: new AuthClient(this.#transport, configuration.auth),
      log,
      push: (push) => this.#push(push),
      onChange: () => this.announce(),
      onAccountGone: () => {
        vendorChat.reset();
        this.#notification?.close();
        void session.fromPartition(partition).clearStorageData({ storages: ['localstorage', 'indexdb'] });
      },
    });
  }

  #push(push: Push): void {
    this.parts.screen.push(push);
    this.#board.push(push);
    if (push.type === 'live') void this.#notices.hear(this.visit, push.event);
  }

  #notify({ title, body, path }: Notice): void {
    if (!Notification.isSupported()) return;
    this.#notification = new Notification({ title, body });
    this.#notification.on('click', () => this.parts.screen.bringForward(path));
    this.#notification.show();
  }
}
