import { parseArgs } from 'node:util';
import { buildIfNeeded, withBuiltWorker } from './setup/build.mjs';
import { run, scriptOf } from './setup/commands.mjs';
import { providePackages, TEST_PACKAGES } from './setup/debian.mjs';

// The sweep of every call with bad input, and the end-to-end tests marked @long, take minutes.
const { sweeps } = parseArgs({ options: { sweeps: { type: 'boolean' } } }).values;

providePackages(TEST_PACKAGES);
buildIfNeeded();
run(process.execPath, [scriptOf('vitest'), 'run', ...(sweeps ? [] : ['--exclude', '**/bad-input/**'])], {
  env: { ...process.env, ...withBuiltWorker },
});
run(process.execPath, [scriptOf('playwright'), 'test', ...(sweeps ? [] : ['--grep-invert', '@long'])]);
