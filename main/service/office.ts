import path from 'node:path';
import { app, utilityProcess } from 'electron';
import type { Configuration } from '../config/configuration';
import type { Log } from '../log';
import { EmbeddedService } from './embedded-service';

/** The office that the app is a client of. */
export interface Office {
  /** The same at every start. Logins and claims are kept apart by it. */
  name: string;
  embedded?: EmbeddedService;
  origin(): Promise<string>;
}

/** Without a server to connect to, starts the service in a utility process. */
export function openOffice({ api, data }: Configuration, log: Log): Office {
  if (api) return { name: api, origin: async () => api };
  const script = path.join(app.getAppPath(), 'out', 'main', 'service.js');
  const args = ['--demo', '--data', data, '--port', '0'];
  const embedded = new EmbeddedService(
    () => utilityProcess.fork(script, args, { serviceName: 'Obmen service' }),
    log,
  );
  embedded.start();
  return { name: 'demo', embedded, origin: () => embedded.origin() };
}
