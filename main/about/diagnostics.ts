import { createReadStream, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { app, dialog, screen as displays } from 'electron';
import { Refusal } from '../api/refusal';
import type { FrontServer } from '../front-server';
import { redact } from './redact';

const LOG_TAIL_BYTES = 200_000;

export function systemName(): string {
  return `${os.type()} ${process.getSystemVersion()} ${process.arch}`;
}

async function tailOf(file: string): Promise<string[]> {
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (!size) return [];
  const start = Math.max(0, size - LOG_TAIL_BYTES);
  const lines = (await text(createReadStream(file, { start }))).trimEnd().split(/\r?\n/);
  // Half a secret would not be recognised.
  return lines.slice(start > 0 ? 1 : 0).map(redact);
}

/** Names each fact that goes in, so that a setting added later stays out until someone has thought about it. */
async function gather({ state, parts }: FrontServer): Promise<object> {
  const { data, demo, kiosk, allowPlainHttp, updateFeed, updateIntervalSeconds } = parts.configuration;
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
    office: { name: parts.office.name, online: state.online, allowPlainHttp },
    kiosk,
    preferences: state.preferences,
    session: { status, persistent, canRemember, staff: user?.staff ?? null },
    updates: { ...state.updates, feed: updateFeed && new URL(updateFeed).origin, updateIntervalSeconds },
    logs: {
      main: await tailOf(path.join(data, 'logs', 'main.log')),
      service: parts.office.embedded ? await tailOf(serviceLog) : [],
    },
  };
}

/** A file dialog would be a way out of a kiosk. */
async function chooseFile({ parts, state }: FrontServer): Promise<string | null> {
  const name = 'obmen-diagnostics.json';
  if (state.kiosk) {
    if (!state.session.user?.staff) throw Refusal.of('forbidden');
    return path.join(parts.configuration.data, name);
  }
  const defaultPath = path.join(app.getPath('downloads'), name);
  const { canceled, filePath } = await dialog.showSaveDialog(parts.screen.window, { defaultPath });
  return canceled ? null : filePath;
}

export async function saveDiagnostics(front: FrontServer): Promise<string | null> {
  const file = await chooseFile(front);
  if (file) await writeFile(file, `${JSON.stringify(await gather(front), null, 2)}\n`);
  return file;
}
