import { app, protocol, type Session } from 'electron';
import { APP_SCHEME, isAppUrl } from './bundle';

/** The rules for every page that the app will ever show. Electron wants them before it is ready. */
export function lockDown(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: APP_SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.on('session-created', denyPermissions);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event) => {
      // A reload arrives here too, and the app reloads itself when a script fails to load.
      if (!isAppUrl(event.url) || !isAppUrl(contents.getURL())) event.preventDefault();
    });
  });
}

/** Electron grants whatever no handler refuses. Copying and saving go through the bridge instead. */
function denyPermissions(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.setDevicePermissionHandler(() => false);
  session.on('will-download', (event) => event.preventDefault());
  // Outside macOS the spell checker downloads its dictionaries from Google.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}
