import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import type { Configuration } from '../config/configuration';
import { desktopEntry } from './desktop-entry';
import { AGENT_LABEL, launchAgent } from './launch-agent';

function keepFile(wanted: boolean, file: string, text: string): void {
  if (!wanted) return rmSync(file, { force: true });
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** Makes the system start this kiosk at login, or stop doing so. Without the setting, nothing is touched. */
export function setAutostart({ startAtLogin, file, api, demo }: Configuration): void {
  if (startAtLogin === undefined) return;
  const args = [
    ...(app.isPackaged ? [] : [app.getAppPath()]),
    '--kiosk',
    // Naming the file's folder would override where the file says that the data is.
    ...(app.commandLine.hasSwitch('data') ? ['--data', path.dirname(file)] : []),
    // On Windows, Electron exits if anything follows an argument that is a URL by itself.
    ...(app.commandLine.hasSwitch('api') && api ? [`--api=${api}`] : []),
    ...(app.commandLine.hasSwitch('demo') && demo ? ['--demo'] : []),
  ];
  if (process.platform === 'win32') {
    const quoted = args.map((arg) => (arg.includes(' ') ? `"${arg}"` : arg));
    app.setLoginItemSettings({ openAtLogin: startAtLogin, args: quoted });
  } else if (process.platform === 'darwin') {
    // A login item takes no arguments here, so one that an earlier version made would open a desktop.
    app.setLoginItemSettings({ openAtLogin: false });
    const agent = path.join(app.getPath('home'), 'Library', 'LaunchAgents', `${AGENT_LABEL}.plist`);
    keepFile(startAtLogin, agent, launchAgent([process.execPath, ...args]));
  } else {
    const entry = path.join(app.getPath('appData'), 'autostart', 'obmen-kiosk.desktop');
    // An AppImage runs from a mount that is gone by the next login.
    keepFile(startAtLogin, entry, desktopEntry([process.env.APPIMAGE ?? process.execPath, ...args]));
  }
}
