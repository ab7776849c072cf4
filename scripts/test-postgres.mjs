import { buildIfNeeded } from './setup/build.mjs';
import { run, scriptOf } from './setup/commands.mjs';
import { providePackages } from './setup/debian.mjs';
import { startPostgres } from './setup/postgres.mjs';

buildIfNeeded();
providePackages(['pgbouncer', 'nginx', 'openssl']);
const env = { ...process.env, OBMEN_TEST_POSTGRES: await startPostgres({ durable: false }) };
run(process.execPath, [scriptOf('vitest'), 'run', '--project', 'service', ...process.argv.slice(2)], { env });
