import { delimiter } from 'node:path';
import { buildIfNeeded, withBuiltWorker } from './setup/build.mjs';
import { run, scriptOf } from './setup/commands.mjs';
import { providePackages } from './setup/debian.mjs';
import { startPostgres } from './setup/postgres.mjs';

buildIfNeeded();
if (!providePackages(['pgbouncer', 'nginx', 'openssl'])) process.exit(1);
// Debian puts both servers in a folder that only root has on the PATH.
const PATH = [process.env.PATH, '/usr/sbin'].join(delimiter);
const env = {
  ...process.env,
  ...withBuiltWorker,
  PATH,
  OBMEN_TEST_POSTGRES: await startPostgres({ durable: false }),
};
// These run only when they are named: the sweep with bad input takes minutes here, and main never meets the database.
const leftOut = ['**/bad-input/**', '**/service/main/**'].flatMap((pattern) => ['--exclude', pattern]);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : leftOut;
run(process.execPath, [scriptOf('vitest'), 'run', '--project', 'service', ...chosen], { env });
