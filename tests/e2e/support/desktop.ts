import { startDesktop } from '../../../scripts/setup/desktop.mjs';

let variables: Record<string, string> | undefined;

/** Gives this process a display and a keychain for the apps that it starts. Returns what closes them. */
export async function openDesktop() {
  const desktop = await startDesktop();
  variables = desktop.env;
  return desktop.stop;
}

/** The environment of that display and keychain. */
export function desktopEnv() {
  if (!variables) throw new Error('No desktop is open. Take `test` from support/fixtures.');
  return { ...process.env, ...variables } as Record<string, string>;
}
