import { buildIfNeeded } from '../../../scripts/setup/build.mjs';
import { APP_PACKAGES, providePackages, TEST_PACKAGES } from '../../../scripts/setup/debian.mjs';
import { startDesktop } from '../../../scripts/setup/desktop.mjs';
import { findElectron } from '../../../scripts/setup/electron.mjs';

export default async function globalSetup() {
  if (!providePackages([...APP_PACKAGES, ...TEST_PACKAGES])) throw new Error('System packages are missing');
  buildIfNeeded();
  process.env.OBMEN_ELECTRON = findElectron().executable;
  const desktop = await startDesktop();
  process.env.OBMEN_DESKTOP = JSON.stringify(desktop.env);
  return desktop.stop;
}

/** The environment of the tests' display and keychain. */
export function desktopEnv(): Record<string, string> {
  return { ...process.env, ...JSON.parse(process.env.OBMEN_DESKTOP!) };
}
