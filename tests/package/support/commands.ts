import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect, type Page } from '@playwright/test';
import { root } from '../../../scripts/setup/commands.mjs';

export const exec = promisify(execFile);

/** As on a server. */
export const noDisplay = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };

export async function npm(args: string[], { cwd = root, env = {} } = {}) {
  const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 26 };
  return (
    await exec('npm', args, options).catch((error) => Promise.reject(new Error(error.stdout + error.stderr)))
  ).stdout;
}

/** Makes a manager, serves the office, backs it up meanwhile, stops it and restores the backup. */
export async function expectServiceCommands(obmen: string, data: string, switches: string[] = []) {
  const place = ['--data', data, ...switches];
  const options = { env: noDisplay };
  const account = { email: 'owner@example.com', password: 'a long enough password' };
  const making = exec(obmen, ['manager', '--email', account.email, ...place], options);
  making.child.stdin!.end(`${account.password}\n`);
  await making;

  const service = spawn(obmen, ['serve', '--site', '--port', '0', ...place], {
    ...options,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(service, 'exit');
  let backup: string;
  try {
    const [line] = await Promise.race([once(createInterface(service.stdout), 'line'), exited]);
    expect(line).toMatch(/^listening on http:\/\/127\.0\.0\.1:\d+$/);
    const login = await fetch(`${line.split(' ').at(-1)}/api/v1/token/`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(account),
    });
    const headers = { authorization: `Bearer ${(await login.json()).access}` };
    const check = await fetch(`${line.split(' ').at(-1)}/api/v1/office/ledger/check/`, { headers });
    expect(await check.json()).toEqual({ ok: true, problems: [] });
    const page = await (await fetch(`${line.split(' ').at(-1)}/faq`)).text();
    const script = await fetch(line.split(' ').at(-1) + /src="(.*?)"/.exec(page)![1]);
    expect(await script.text()).toContain('/front-api/auth/refresh');
    backup = (await exec(obmen, ['backup', ...place], options)).stdout.trim();
  } finally {
    service.kill('SIGTERM');
  }
  expect(await exited).toEqual([0, null]);
  await exec(obmen, ['restore', backup, ...place], options);
  await expect(exec(obmen, ['move', ...place], options)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--database'),
  });
}

export async function expectQuote(page: Page) {
  await page.getByLabel('Отдаёте').fill('1000');
  await expect(page.getByLabel('Получаете')).toHaveValue(/^91\s082,50$/);
}
