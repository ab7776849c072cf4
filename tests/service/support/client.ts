import { randomUUID } from 'node:crypto';
import { API_BASE, fillPath, type Call } from '#shared/api/call';
import { calls, type CallInput, type CallName, type CallReply } from '#shared/api/table';

export interface Response {
  status: number;
  headers: Headers;
  /** Parsed JSON, or `{type, bytes}` for a file. */
  body: any;
}

type Input = { params?: object; query?: object; body?: unknown; file?: Uint8Array };

/** One caller of the API, over real HTTP. A call that needs an idempotency key gets a fresh one. */
export class Client {
  constructor(
    private readonly origin: () => string,
    readonly headers: Record<string, string> = {},
  ) {}

  with(headers: Record<string, string>) {
    return new Client(this.origin, { ...this.headers, ...headers });
  }

  urlOf(name: CallName, { params = {}, query = {} }: Input = {}) {
    const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined));
    return `${this.origin()}${API_BASE}${fillPath(calls[name].path, { ...params })}?${search.toString()}`;
  }

  /** Sends anything, and returns whatever comes back. */
  async send(name: CallName, input: Input = {}): Promise<Response> {
    const call: Call = calls[name];
    const response = await fetch(this.urlOf(name, input), {
      method: call.method,
      headers: {
        ...(call.idempotency === 'required' && { 'idempotency-key': randomUUID() }),
        ...(input.body !== undefined && { 'content-type': 'application/json' }),
        ...(input.file && { 'content-type': 'application/octet-stream' }),
        ...this.headers,
      },
      body: input.file ? Buffer.from(input.file) : JSON.stringify(input.body),
    });
    const type = response.headers.get('content-type') ?? '';
    const isFile = call.kind === 'file' && response.status < 400;
    const body = isFile ? { type, bytes: Buffer.from(await response.arrayBuffer()) } : await response.json();
    return { status: response.status, headers: response.headers, body };
  }

  /** Expects success, and a reply that fits the table. */
  async call<N extends CallName>(name: N, input?: CallInput<N>): Promise<CallReply<N>> {
    const call: Call = calls[name];
    const { status, body } = await this.send(name, input as Input);
    if (status !== (call.status ?? 200))
      throw new Error(`${name} answered ${status}: ${JSON.stringify(body)}`);
    if (call.kind !== 'file') call.reply.parse(body);
    return body;
  }

  /** Expects a refusal, and returns it as `{status, code, detail, fields?}`. */
  async refusal(name: CallName, input?: Input) {
    const { status, body } = await this.send(name, input);
    if (status < 400) throw new Error(`${name} was not refused: ${JSON.stringify(body)}`);
    return { ...body, status };
  }
}
