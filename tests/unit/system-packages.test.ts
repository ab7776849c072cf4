import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../service/support/process';

/** A machine that lacks every package, but runs a PostgreSQL of its own. */
const programs = {
  'dpkg-query': 'exit 1',
  'apt-cache': 'exit 1',
  'apt-get': 'echo apt-get "$@"',
  systemctl: 'echo systemctl "$@"; [ "$1" != cat ] || [ "$2" = postgresql ]',
};

test.runIf(process.platform === 'linux')(
  "servers installed for the tests are switched off, and the machine's own are not",
  () => {
    const PATH = scratchFolder();
    for (const [name, script] of Object.entries(programs))
      writeFileSync(join(PATH, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    const input = `import { providePackages } from './scripts/setup/debian.mjs';
    providePackages(['pgbouncer', 'nginx', 'openssl', 'postgresql']);`;
    const said = execSync(`"${process.execPath}" --input-type=module 2>&1`, {
      input,
      env: { PATH },
      encoding: 'utf8',
    });
    expect(said).toMatch(/apt-get install .*postgresql\n.*systemctl disable --now pgbouncer nginx\n/);
  },
);
