import { buildIfNeeded } from '../../../scripts/setup/build.mjs';
import { APP_PACKAGES, providePackages, TEST_PACKAGES } from '../../../scripts/setup/debian.mjs';
import { findElectron } from '../../../scripts/setup/electron.mjs';

/** Provides the system's packages, the build and Electron. */
export default function globalSetup() {
  if (!providePackages([...APP_PACKAGES, ...TEST_PACKAGES])) throw new Error('System packages are missing');
  buildIfNeeded();
  process.env.OBMEN_ELECTRON = findElectron().executable;
}
