import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { app, Menu } from 'electron';
import { openPreferences } from './app/preferences';
import { serveBridge } from './bridge/ipc';
import type { Configuration } from './config/configuration';
import { exitEarly } from './early-exit';
import { openLog } from './log-file';
import { beforeQuitting } from './quit';
import { openOffice } from './service/office';
import { WindowBounds } from './window/bounds';
import { LINK_SCHEME, linkedPath } from './window/links';
import { lockDown } from './window/lockdown';
import { Screen } from './window/screen';

/** Links reach the app in its arguments, through a second instance, or on macOS as an event. */
function followLinks(screen: Promise<Screen>, kiosk: boolean): void {
  const follow = (args: string[]): void =>
    void screen.then((opened) => opened.bringForward(kiosk ? undefined : linkedPath(args)));
  if (linkedPath(process.argv)) follow(process.argv);
  app.on('second-instance', (_event, args) => follow(args));
  app.on('open-url', (event, link) => {
    event.preventDefault();
    follow([link]);
  });
  // On Linux the package's desktop entry does this.
  if (app.isPackaged && process.platform !== 'linux') app.setAsDefaultProtocolClient(LINK_SCHEME);
}

/** Opens the app, unless it is already open on this data folder. */
export async function launch(configuration: Configuration): Promise<void> {
  // Electron's lock lies in this folder, which makes it one instance per data folder.
  const browserFolder = path.join(configuration.data, 'browser');
  mkdirSync(browserFolder, { recursive: true, mode: 0o700 });
  app.setPath('userData', browserFolder);
  if (!app.requestSingleInstanceLock()) return exitEarly(0);

  const log = openLog(configuration.data);
  lockDown();
  // Spares Electron building its default menu, which has the developer tools in it.
  Menu.setApplicationMenu(null);
  const opening = app.whenReady().then(() => {
    // The service is the slowest to start, so it goes first.
    const office = openOffice(configuration, log);
    const preferences = openPreferences(configuration, log);
    const bounds = configuration.kiosk ? undefined : new WindowBounds(configuration.data, log);
    return { configuration, log, office, preferences, screen: new Screen(configuration.kiosk, bounds) };
  });
  followLinks(
    opening.then(({ screen }) => screen),
    configuration.kiosk,
  );
  // The call table loads while the service and the window start in their own processes.
  const loading = opening.then(async (parts) => {
    await parts.office.embedded?.spawned();
    const front = new (await import('./front-server')).FrontServer(parts);
    if (configuration.kiosk) await front.startKiosk();
    return front;
  });
  serveBridge(loading);

  const front = await loading;
  log.info(`Obmen ${app.getVersion()} opened ${(await opening).office.name}`);
  beforeQuitting(() => front.shutDown());
  front.showMenu();
}
