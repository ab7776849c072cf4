import { buildIfNeeded } from './setup/build.mjs';
import { run, scriptOf } from './setup/commands.mjs';
import { providePackages, TEST_PACKAGES } from './setup/debian.mjs';

providePackages(TEST_PACKAGES);
buildIfNeeded();
run(process.execPath, [scriptOf('vitest'), 'run']);
run(process.execPath, [scriptOf('playwright'), 'test']);
