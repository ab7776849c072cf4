import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { freePort } from '../../../scripts/setup/postgres.mjs';
import { makeCertificate, recipes } from './manual';

/** A real nginx with the manual's text, but for its ports and paths. Around it are logs as Debian sets them. */
export async function startNginx(folder: string, serviceUrl: string) {
  const port = await freePort();
  chmodSync(folder, 0o755);
  const { cert } = makeCertificate(folder);
  const [main, site] = recipes('nginx');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; worker_processes 1; pid nginx.pid; error_log error.log;
    ${main}
    http {
      access_log access.log; gzip on; ${temporary.join(' ')}
      ${site!
        .replace('listen 443', `listen 127.0.0.1:${port}`)
        .replaceAll('/etc/ssl/obmen', folder)
        .replaceAll('http://127.0.0.1:8470', serviceUrl)}
    }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: 'ignore',
  });
  await once(nginx, 'spawn');
  // It writes this file once it listens.
  while (!existsSync(join(folder, 'nginx.pid'))) {
    if (nginx.exitCode !== null) throw new Error(readFileSync(join(folder, 'error.log'), 'utf8'));
    await delay(20);
  }
  return {
    url: `https://127.0.0.1:${port}`,
    cert,
    logs: () => ['error.log', 'access.log'].map((name) => readFileSync(join(folder, name), 'utf8')).join(),
    stop: async () => {
      if (nginx.kill()) await once(nginx, 'exit');
    },
  };
}
