import { parseArgs } from 'node:util';
import { buildIfNeeded, serviceScript } from './setup/build.mjs';
import { fail, handOver, root } from './setup/commands.mjs';
import { APP_PACKAGES, providePackages } from './setup/debian.mjs';
import { hasDisplay } from './setup/desktop.mjs';
import { electronSwitches, findElectron, withAddressJoined } from './setup/electron.mjs';

const args = process.argv.slice(2);
const { values } = parseArgs({
  args,
  strict: false,
  options: { api: { type: 'string' }, data: { type: 'string' } },
});
const onlyPrints = values.help || values.version;

buildIfNeeded();
if (hasDisplay || onlyPrints) {
  providePackages(APP_PACKAGES);
  const headless = hasDisplay ? [] : ['--ozone-platform=headless'];
  const office = values.api === undefined ? ['--demo'] : [];
  handOver(findElectron().executable, [
    ...electronSwitches,
    ...headless,
    root,
    ...office,
    ...withAddressJoined(args),
  ]);
} else if (values.api === undefined) {
  console.error("There is no display to open the app on, so only the demo office's API is served.");
  const data = typeof values.data === 'string' ? ['--data', values.data] : [];
  handOver(process.execPath, [serviceScript, '--demo', ...data]);
} else {
  fail('There is no display to open the app on.');
}
