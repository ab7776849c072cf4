import http from 'node:http';
import https from 'node:https';
import tls from 'node:tls';
import { HttpProxyAgent, HttpsProxyAgent } from 'hpagent';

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
    const agent = this.#agents.get(name) ?? this.#makeAgent(secure, proxy);
    this.#agents.set(name, agent);
    return secure ? { https: agent as https.Agent } : { http: agent };
  }

  #makeAgent(secure: boolean, proxy: string | null): http.Agent {
    const needsCertificates = secure || proxy?.startsWith('https:');
    const ca = needsCertificates ? this.#system.certificates() : undefined;
    // An idle socket is dropped early: one that a router has forgotten would cost a call its whole timeout.
    const options = {
      keepAlive: true,
      timeout: 30_000,
      secureContext: ca && tls.createSecureContext({ ca }),
    };
    if (!proxy) return secure ? new https.Agent(options) : new http.Agent(options);
    const tunnel = { ...options, proxy, proxyRequestOptions: { ca } };
    return secure ? new HttpsProxyAgent(tunnel) : new HttpProxyAgent(tunnel);
  }
}
