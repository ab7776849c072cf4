import http from 'node:http';
import https from 'node:https';
import tls from 'node:tls';
import { HttpProxyAgent, HttpsProxyAgent } from 'hpagent';

export function makeAgent(secure: boolean, proxy: string | null, certificates: () => string[]): http.Agent {
  const ca = secure || proxy?.startsWith('https:') ? certificates() : undefined;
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
