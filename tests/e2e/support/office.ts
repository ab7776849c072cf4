import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { API_BASE, type Call, fillPath } from '#shared/api/call';
import { type CallInput, type CallName, type CallReply, calls } from '#shared/api/table';
import { serviceScript } from '../../../scripts/setup/build.mjs';

export type DemoAccount = 'customer' | 'cashier' | 'accountant' | 'manager';

export function credentialsOf(account: DemoAccount) {
  return { email: `${account}@example.com`, password: 'demo-password' };
}

/** The built service with the demo office, in a process of its own. */
export class Office {
  url = '';
  readonly data: string;
  /** Added at the next `start`. */
  flags: string[] = [];
  /** Which demo the first `start` makes. */
  demo: 'plain' | 'full' = 'plain';
  #process?: ChildProcess;
  #tokens = new Map<DemoAccount, string>();

  constructor(data: string) {
    this.data = data;
  }

  /** After a `stop`, comes back on the same port. */
  async start() {
    const port = this.url ? new URL(this.url).port : '0';
    const args = [serviceScript, '--demo', '--data', this.data, '--port', port, ...this.flags];
    const env = { ...process.env, OBMEN_DEMO: this.demo };
    const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
    this.#process = child;
    this.url = await new Promise<string>((resolve, reject) => {
      child.once('exit', (code) => reject(new Error(`The service exited with ${code}`)));
      createInterface(child.stdout).on('line', (line) => {
        const url = /^listening on (\S+)/.exec(line)?.[1];
        if (url) resolve(url);
      });
    });
  }

  async stop() {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  /** Makes a JSON call over HTTP, as a guest unless an account is named. Throws on a refusal. */
  async call<N extends CallName>(name: N, input: CallInput<N>, account?: DemoAccount): Promise<CallReply<N>> {
    const call: Call = calls[name];
    const { params, query, body } = input as Record<string, Record<string, string> | undefined>;
    const url = `${this.url}${API_BASE}${fillPath(call.path, params)}?${new URLSearchParams(query).toString()}`;
    const response = await fetch(url, {
      method: call.method,
      headers: {
        ...(call.body && { 'content-type': 'application/json' }),
        ...(call.idempotency && { 'idempotency-key': randomUUID() }),
        ...(account && { authorization: `Bearer ${await this.#tokenOf(account)}` }),
      },
      body: call.body && JSON.stringify(body ?? {}),
    });
    if (response.status === 401 && account && this.#tokens.delete(account)) {
      if ((await response.clone().text()).includes('token_not_valid')) return this.call(name, input, account);
    }
    if (!response.ok) throw new Error(`${name}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  async #tokenOf(account: DemoAccount): Promise<string> {
    const token =
      this.#tokens.get(account) ?? (await this.call('token.obtain', { body: credentialsOf(account) })).access;
    this.#tokens.set(account, token);
    return token;
  }
}
