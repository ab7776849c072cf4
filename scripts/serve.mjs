import { buildIfNeeded, serviceScript } from './setup/build.mjs';
import { handOver } from './setup/commands.mjs';

buildIfNeeded();
handOver(process.execPath, [serviceScript, ...process.argv.slice(2)]);
