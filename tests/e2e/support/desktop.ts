import { startDesktop } from '../../../scripts/setup/desktop.mjs';

let variables: Record<string, string> | undefined;

/** Gives this process a display and a keychain for the apps that it starts. Returns what closes them. */
export async function openDesktop() {
  const desktop = await startDesktop();
  variables = desktop.env;
  return desktop.stop;
}

/** The environment of that display and keychain. An app that makes the demo in it makes the plain one. */
export function desktopEnv() {
  if (!variables) throw new Error('No desktop is open. Take `test` from support/fixtures.');
  return { ...process.env, ...variables, OBMEN_DEMO: 'plain' } as Record<string, string>;
}
