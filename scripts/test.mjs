import { buildIfNeeded } from './setup/build.mjs';
import { run, scriptOf } from './setup/commands.mjs';

buildIfNeeded();
run(process.execPath, [scriptOf('vitest'), 'run']);
run(process.execPath, [scriptOf('playwright'), 'test']);
