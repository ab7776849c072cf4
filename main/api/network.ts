import type http from 'node:http';
import type https from 'node:https';
import tls from 'node:tls';
import { makeAgent } from './agent';

export interface SystemNetwork {
  /** Answers as a PAC script does: `DIRECT`, or a list such as `PROXY host:3128; DIRECT`. */
  resolveProxy(url: string): Promise<string>;
  certificates(): string[];
}

const PROXY_SCHEMES: Record<string, string> = { PROXY: 'http', HTTPS: 'https' };

/** The address of the first usable proxy, or null for a direct connection. */
export function chooseProxy(rules: string): string | null {
  for (const rule of rules.split(';')) {
    const [kind = '', host] = rule.trim().split(/\s+/);
    if (kind === 'DIRECT') return null;
    if (PROXY_SCHEMES[kind]) return `${PROXY_SCHEMES[kind]}://${host}`;
  }
  throw new Error(`only HTTP and HTTPS proxies are supported, and the system names ${rules}`);
}

/** Node's own and the system's. Electron's Node has this function; the typings are those of Node 20, which does not. */
export function trustedCertificates(): string[] {
  const { getCACertificates } = tls as unknown as {
    getCACertificates: (type: 'default' | 'system') => string[];
  };
  return [...getCACertificates('default'), ...getCACertificates('system')];
}

/** got knows neither the system's proxy nor its certificates. These agents bring both. */
export class Network {
  readonly #system: SystemNetwork;
  readonly #agents = new Map<string, http.Agent>();

  constructor(system: SystemNetwork) {
    this.#system = system;
  }

  async agentFor(url: URL): Promise<{ http: http.Agent } | { https: https.Agent }> {
    const proxy = chooseProxy(await this.#system.resolveProxy(url.origin));
    const secure = url.protocol === 'https:';
    const name = `${url.protocol} ${proxy}`;
    const agent = this.#agents.get(name) ?? makeAgent(secure, proxy, () => this.#system.certificates());
    this.#agents.set(name, agent);
    return secure ? { https: agent as https.Agent } : { http: agent };
  }
}
