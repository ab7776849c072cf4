import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';

export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** @param {import('node:child_process').ChildProcessWithoutNullStreams} child */
async function firstLine(child) {
  child.stderr.resume();
  await once(child, 'spawn');
  for await (const line of createInterface(child.stdout)) return line;
  throw new Error(`${child.spawnfile} did not start`);
}

/** @param {NodeJS.ProcessEnv} env */
async function secretServiceAppears(env) {
  const question = ['--session', '--print-reply', '--dest=org.freedesktop.DBus', '/'];
  question.push('org.freedesktop.DBus.NameHasOwner', 'string:org.freedesktop.secrets');
  for (let attempt = 0; attempt < 300; attempt++) {
    if (execFileSync('dbus-send', question, { env, encoding: 'utf8' }).includes('true')) return;
    await delay(50);
  }
  throw new Error('gnome-keyring-daemon did not start');
}

/**
 * On Linux, a virtual display and an unlocked keychain of their own, so that tests leave the user's alone.
 * Other systems have only their real ones.
 * @returns {Promise<{ env: Record<string, string>, stop: () => void }>}
 */
export async function startDesktop() {
  if (process.platform !== 'linux') return { env: {}, stop() {} };
  const home = mkdtempSync(path.join(tmpdir(), 'obmen-desktop-'));
  const folders = { HOME: home, XDG_RUNTIME_DIR: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  /** @type {import('node:child_process').ChildProcess[]} */
  const daemons = [];
  /** @param {string} command @param {string[]} args @param {Record<string, string>} env */
  const start = (command, args, env) => {
    const daemon = spawn(command, args, { env: { ...process.env, ...env } });
    daemons.push(daemon);
    return daemon;
  };
  const stop = () => {
    for (const daemon of daemons.splice(0).reverse()) daemon.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once('exit', stop);

  const screen = ['-displayfd', '1', '-screen', '0', '1920x1920x24', '-nolisten', 'tcp', '-noreset'];
  const [display, bus] = await Promise.all([
    firstLine(start('Xvfb', screen, folders)),
    firstLine(start('dbus-daemon', ['--session', '--nofork', '--print-address'], folders)),
  ]);
  const env = {
    ...folders,
    DISPLAY: `:${display}`,
    XDG_SESSION_TYPE: 'x11',
    WAYLAND_DISPLAY: '',
    DBUS_SESSION_BUS_ADDRESS: bus,
    // Nothing listens there, so no test reaches the machine's own printers.
    CUPS_SERVER: path.join(home, 'no-cups.sock'),
  };
  const keyring = start('gnome-keyring-daemon', ['--foreground', '--unlock', '--components=secrets'], env);
  keyring.stderr.resume();
  keyring.stdin.end('password of a throwaway keyring');
  await secretServiceAppears({ ...process.env, ...env });
  return { env, stop };
}
