import { createReadStream, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { app, type BrowserWindow, screen as displays } from 'electron';
import type { AppState } from '#shared/bridge/state';
import { CallFailure } from '#shared/visit/call-failure';
import type { Configuration } from '../config/configuration';
import type { Office } from '../service/office';
import { askWhereToSave } from '../window/save-dialog';
import { redact } from './redact';

const LOG_TAIL_BYTES = 200_000;

export interface DiagnosticsParts {
  configuration: Configuration;
  office: Office;
  state: () => AppState;
  window: BrowserWindow;
}

export function systemName(): string {
  return `${os.type()} ${process.getSystemVersion()} ${process.arch}`;
}

async function tailOf(file: string): Promise<string[]> {
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (!size) return [];
  const start = Math.max(0, size - LOG_TAIL_BYTES);
  const lines = (await text(createReadStream(file, { start }))).trimEnd().split(/\r?\n/);
  // The first line may be cut in the middle of a secret, which `redact` would then miss.
  return lines.slice(start > 0 ? 1 : 0).map(redact);
}

/** Names each fact that goes in, so that a setting added later stays out until someone has thought about it. */
async function gather(parts: DiagnosticsParts): Promise<object> {
  const { configuration, office } = parts;
  const state = parts.state();
  const { data, demo, kiosk, allowPlainHttp, updateFeed, updateIntervalSeconds } = configuration;
  const { status, persistent, canRemember, user } = state.session;
  const serviceLog = path.join(data, demo ? 'demo' : 'office', 'logs', 'service.log');
  return {
    savedAt: new Date().toISOString(),
    app: { version: state.version, packaged: app.isPackaged, electron: process.versions.electron },
    machine: {
      system: systemName(),
      memoryMb: Math.round(os.totalmem() / 2 ** 20),
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      displays: displays.getAllDisplays().map(({ size, scaleFactor }) => ({ ...size, scaleFactor })),
    },
    office: { name: office.name, online: state.online, allowPlainHttp },
    kiosk,
    preferences: state.preferences,
    session: { status, persistent, canRemember, staff: user?.staff ?? null },
    updates: { ...state.updates, feed: updateFeed && new URL(updateFeed).origin, updateIntervalSeconds },
    logs: {
      main: await tailOf(path.join(data, 'logs', 'main.log')),
      service: office.embedded ? await tailOf(serviceLog) : [],
    },
  };
}

/** A kiosk saves into its data folder, since a file dialog would give access to the machine. */
async function chooseFile({ configuration, state, window }: DiagnosticsParts): Promise<string | null> {
  const name = 'obmen-diagnostics.json';
  if (configuration.kiosk) {
    if (!state().session.user?.staff) throw CallFailure.of('forbidden');
    return path.join(configuration.data, name);
  }
  return askWhereToSave(window, name);
}

export async function saveDiagnostics(parts: DiagnosticsParts): Promise<string | null> {
  const file = await chooseFile(parts);
  if (file) await writeFile(file, `${JSON.stringify(await gather(parts), null, 2)}\n`);
  return file;
}
