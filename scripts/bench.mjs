import { buildIfNeeded } from './setup/build.mjs';
import { handOver } from './setup/commands.mjs';

buildIfNeeded();
handOver(process.execPath, ['--import', 'tsx', 'tests/bench/run.ts', ...process.argv.slice(2)]);
