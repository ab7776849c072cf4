import { spawn } from 'node:child_process';
import { readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { type Flags, readFlags } from '../config/flags';
import { writeJson } from '../storage/store';
import { ownAppImage } from './own-app-image';

const KEPT_FOR_MS = 15 * 60_000;
/** `EX_TEMPFAIL`. Whatever keeps a kiosk running must be able to tell an update from the exit PIN, which gives 0. */
const KIOSK_UPDATE_EXIT_CODE = 75;

const keptFlags = z.object({
  api: z.string().optional(),
  data: z.string().optional(),
  demo: z.boolean().optional(),
  kiosk: z.boolean().optional(),
});

/** In the default data folder, the one place that a start with no flags knows of. */
function noteFile(): string {
  return path.join(app.getPath('appData'), app.name, 'restart.json');
}

let running: Flags = {};

/**
 * The flags of this start. The installers of Windows and macOS start the new version with none, which would turn a
 * kiosk into a desktop on another data folder, so a start just after an update takes those of the last one.
 */
export function startFlags(args: string[]): Flags {
  running = readFlags(args);
  const note = app.isPackaged && statSync(noteFile(), { throwIfNoEntry: false });
  if (!note || running.help || running.version) return running;
  const text = readFileSync(noteFile(), 'utf8');
  rmSync(noteFile());
  const hasOwn = Object.keys(keptFlags.parse(running)).length > 0;
  if (hasOwn || Date.now() - note.mtimeMs > KEPT_FOR_MS) return running;
  running = keptFlags.parse(JSON.parse(text));
  // A kiosk's entry for starting at login is made from the command line.
  for (const [name, value] of Object.entries(running)) {
    app.commandLine.appendSwitch(name, typeof value === 'string' ? value : undefined);
  }
  return running;
}

/** Leaves the flags for the next start, and has an AppImage started again once this process is done. */
export function prepareRestart(isKiosk: boolean): void {
  writeJson(noteFile(), keptFlags.parse({ ...running, data: running.data && path.resolve(running.data) }));
  const image = ownAppImage();
  app.once('quit', () => {
    if (image) {
      app.releaseSingleInstanceLock();
      // Not `app.relaunch`, whose child may not gain privileges, and so cannot mount an AppImage.
      spawn(image, { detached: true, stdio: 'ignore' }).unref();
    }
    if (isKiosk) app.exit(KIOSK_UPDATE_EXIT_CODE);
  });
}

/** After `prepareRestart`, when the install has failed. */
export function restartAsBefore(): void {
  if (!ownAppImage()) app.relaunch();
  app.quit();
}
