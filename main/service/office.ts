import { app, session, utilityProcess } from 'electron';
import type { AppState } from '#shared/bridge/state';
import { chooseProxy } from '../api/network';
import { KEYCHAIN_TIMEOUT_MS } from '../auth/keychain';
import type { Configuration } from '../config/configuration';
import type { Log } from '../log';
import { serviceScript } from './commands';
import { EmbeddedService } from './embedded-service';
import { OfficeKeychain } from './office-keychain';

/** The office that the app is a client of. */
export interface Office {
  /** The same at every start. Logins and claims are kept apart by it. */
  name: string;
  embedded?: EmbeddedService;
  origin(): Promise<string>;
}

/** Null until the first start has chosen one. */
export function chosenOffice({ api, demo, own }: Configuration): AppState['office'] {
  if (api) return { kind: 'server', address: api };
  return demo || own ? { kind: demo ? 'demo' : 'own', address: null } : null;
}

async function findProxy(origin: string): Promise<string | null> {
  return chooseProxy(await session.defaultSession.resolveProxy(origin));
}

/** For the demo and for an own office, starts the service in a utility process. */
export function openOffice({ api, demo, own, data, kiosk }: Configuration, log: Log): Office {
  if (api) return { name: api, origin: async () => api };
  if (!demo && !own)
    return { name: 'no office', origin: () => Promise.reject(new Error('no office is chosen')) };
  const args = [...(demo ? ['--demo'] : []), '--data', data, '--port', '0'];
  const embedded = new EmbeddedService(
    (command) =>
      utilityProcess.fork(serviceScript(app.getAppPath()), [...(command?.words ?? []), ...args], {
        serviceName: 'Obmen service',
        ...(command && { env: { ...process.env, ...command.variables } }),
      }),
    log,
    findProxy,
    new OfficeKeychain({
      load: async () => (await import('keytar')).default,
      timeoutMs: KEYCHAIN_TIMEOUT_MS,
      readOnly: kiosk,
      log,
    }),
  );
  embedded.start();
  return { name: demo ? 'demo' : 'own', embedded, origin: () => embedded.origin() };
}
