import type { Bridge, CallResult, Push } from '#shared/bridge/bridge';
import { capabilitiesOf } from '#shared/bridge/capabilities';
import type { FrontHandlers, FrontOutput } from '#shared/bridge/front-table';
import type { AppState, Preferences } from '#shared/bridge/state';
import type { Language } from '#shared/i18n/language';
import { BaseVisit } from '#shared/visit/base-visit';
import { CallFailure } from '#shared/visit/call-failure';
import type { AnyInput } from '#shared/visit/request';
import { isOutdated, ownBuild, POLL_MS } from './builds';
import { ClaimLink } from './claim-link';
import { CookieLogin } from './cookie-login';
import { download, print } from './files';
import { browserWire, send } from './http';
import { SharedStream } from './shared-stream';
import { redirectCookie, stored } from './storage';

type SiteHandlers = FrontHandlers<`/front-api/${'app' | 'auth' | 'calculator' | 'claims' | 'requests'}/`> &
  Pick<FrontHandlers, '/front-api/printing/save'>;

/** Does for a page in a browser what main does for the app's window. */
export function browserBridge(): Bridge {
  const listeners = new Set<(push: Push) => void>();
  const preferences = stored<Preferences>(localStorage, 'preferences', { language: 'ru', theme: 'system' });
  const language = (): Language => preferences.get().language;
  const link = new ClaimLink();
  let lastState = '';

  const visit: BaseVisit<CookieLogin> = new BaseVisit({
    storage: {
      claims: stored(localStorage, 'claims', []),
      chatSecret: stored<string | null>(localStorage, 'chat secret', null),
      // Each tab's own: if another tab asked about a request that is on its way, it would void it.
      requests: stored(sessionStorage, 'requests', []),
    },
    wire: browserWire(language),
    digest: String,
    makeLogin: (listener) => new CookieLogin(listener, language),
    makeStream: (parts) => new SharedStream(parts),
    log: { info() {}, error: (message) => reportError(new Error(message)) },
    push,
    onChange: pushState,
    isShared: false,
    onPersonChanged() {},
  });
  const { session } = visit;

  function state(): AppState {
    return {
      version: ownBuild.version,
      can: capabilitiesOf.browser,
      kiosk: false,
      office: { kind: 'server', address: window.location.origin },
      online: visit.online,
      session: session.state,
      preferences: preferences.get(),
      updates: { stage: 'off', reason: 'unmanaged' },
    };
  }

  function push(news: Push): void {
    for (const listener of listeners) listener(news);
    // A new build comes with a restart of the service, and so with a new stream.
    if (news.type === 'live' && news.event.type === 'hello') void checkBuild();
  }

  function pushState(): void {
    const snapshot = JSON.stringify(state());
    if (snapshot !== lastState) push({ type: 'state', state: state() });
    lastState = snapshot;
  }

  async function checkBuild(): Promise<void> {
    if (await isOutdated()) push({ type: 'outdated' });
  }

  const handlers: SiteHandlers = {
    ...visit.handlers(),
    '/front-api/auth/login': (input) => session.login(input).then(() => session.state),
    '/front-api/auth/logout': () => session.logout().then(() => session.state),
    '/front-api/auth/refresh': () => session.refresh().then(() => session.state),
    async '/front-api/calculator/init'({ from, to }) {
      const query = from && to ? `?${new URLSearchParams({ from, to }).toString()}` : '';
      return (await send(
        { method: 'GET', url: `/front-api/calculator/init${query}` },
        language(),
      )) as FrontOutput<'/front-api/calculator/init'>;
    },
    '/front-api/app/state': state,
    '/front-api/app/preferences'(change) {
      preferences.set({ ...preferences.get(), ...change });
      return preferences.get();
    },
    '/front-api/app/copy': ({ text }) => navigator.clipboard.writeText(text),
    '/front-api/app/open-external': ({ url }) => void window.open(url, '_blank', 'noreferrer'),
    '/front-api/app/save-file'({ name, bytes }) {
      download(name, bytes);
      return { saved: true };
    },
    '/front-api/printing/save'(printout) {
      print(printout);
      return { file: null };
    },
  };

  async function answer<T>(work: () => unknown): Promise<CallResult<T>> {
    try {
      return { ok: true, value: (await work()) as T };
    } catch (error) {
      if (!(error instanceof CallFailure)) reportError(error);
      const failure = error instanceof CallFailure ? error : CallFailure.of('app_error');
      return { ok: false, error: failure.toCallError(language()) };
    }
  }

  setInterval(() => void checkBuild(), POLL_MS);
  window.addEventListener('storage', pushState);
  return {
    call: (name, input) =>
      answer(async () => {
        await link.handTo(visit.office);
        return visit.call(name, input as AnyInput);
      }),
    front: (name, input) =>
      answer(() => {
        if (!(name in handlers)) throw CallFailure.of('forbidden');
        return handlers[name as keyof SiteHandlers](input as never);
      }),
    onPush(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    wantedPath: redirectCookie,
  };
}
