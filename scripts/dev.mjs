import { forgetBuild, installIfNeeded } from './setup/build.mjs';
import { fail, handOver, scriptOf } from './setup/commands.mjs';
import { APP_PACKAGES, providePackages } from './setup/debian.mjs';
import { hasDisplay } from './setup/desktop.mjs';
import { electronSwitches, findElectron } from './setup/electron.mjs';

if (!hasDisplay) fail('There is no display to open the app on.');
installIfNeeded();
providePackages(APP_PACKAGES);
forgetBuild();
process.env.ELECTRON_EXEC_PATH = findElectron().executable;

const args = process.argv.slice(2);
const office = args.some((arg) => arg.startsWith('--api')) ? [] : ['--demo'];
handOver(process.execPath, [
  scriptOf('electron-vite'),
  'dev',
  '--watch',
  '--',
  ...electronSwitches,
  ...office,
  ...args,
]);
