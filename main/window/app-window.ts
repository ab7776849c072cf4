import path from 'node:path';
import { app, BrowserWindow, type BrowserWindowConstructorOptions, nativeTheme, session } from 'electron';
import { APP_ORIGIN, APP_SCHEME, notFound, serveBundle, serveDevServer } from './bundle';

export interface WindowPlan extends Omit<BrowserWindowConstructorOptions, 'webPreferences'> {
  partition: string;
  route: string;
}

/** Opens a sandboxed window with the bridge, on a route of the app. */
export function openAppWindow({ partition, route, ...options }: WindowPlan): BrowserWindow {
  const out = path.join(app.getAppPath(), 'out');
  const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
  const { protocol } = session.fromPartition(partition);
  const serve = devServer ? serveDevServer(devServer) : serveBundle(path.join(out, 'renderer'));
  // A kiosk gives the same partition to one visitor after another.
  if (!protocol.isProtocolHandled(APP_SCHEME))
    protocol.handle(APP_SCHEME, (request) => serve(request).catch(notFound));

  const window = new BrowserWindow({
    title: app.name,
    width: 1280,
    height: 860,
    minWidth: 800,
    minHeight: 600,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0e1218' : '#f4f6f9',
    ...options,
    webPreferences: {
      partition,
      preload: path.join(out, 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      devTools: !app.isPackaged && !options.kiosk,
    },
  });
  // The promise also rejects when a load is merely overtaken by the next one.
  window.loadURL(APP_ORIGIN + route).catch(() => {});
  return window;
}
