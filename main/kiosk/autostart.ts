import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import type { Configuration } from '../config/configuration';
import { desktopEntry } from './desktop-entry';

/** Makes the system start this kiosk at login, or stop doing so. Without the setting, nothing is touched. */
export function setAutostart({ startAtLogin, file, api, demo }: Configuration): void {
  if (startAtLogin === undefined) return;
  const args = [
    ...(app.isPackaged ? [] : [app.getAppPath()]),
    '--kiosk',
    // Naming the file's folder would override where the file says that the data is.
    ...(app.commandLine.hasSwitch('data') ? ['--data', path.dirname(file)] : []),
    ...(app.commandLine.hasSwitch('api') && api ? ['--api', api] : []),
    ...(app.commandLine.hasSwitch('demo') && demo ? ['--demo'] : []),
  ];
  if (process.platform !== 'linux') {
    app.setLoginItemSettings({ openAtLogin: startAtLogin, args });
    return;
  }
  const entry = path.join(app.getPath('appData'), 'autostart', 'obmen-kiosk.desktop');
  if (!startAtLogin) return rmSync(entry, { force: true });
  mkdirSync(path.dirname(entry), { recursive: true });
  // An AppImage runs from a mount that is gone by the next login.
  writeFileSync(entry, desktopEntry([process.env.APPIMAGE ?? process.execPath, ...args]));
}
