import { getProxyForUrl } from 'proxy-from-env';
import { isLoopback } from '#shared/api/loopback';
import { parent, type ParentPort } from '../../parent';

const ANSWER_WAIT_MS = 5000;

/** Only the app can read the system's settings, which may be a script with an answer for each host. */
function askApp(app: ParentPort, origin: string): Promise<string | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => finish(null), ANSWER_WAIT_MS);
    const hear: Parameters<ParentPort['on']>[1] = ({ data }) => {
      if (data.type === 'proxy' && data.origin === origin) finish(data.proxy);
    };
    function finish(proxy: string | null): void {
      clearTimeout(timer);
      app.off('message', hear);
      resolve(proxy);
    }
    app.on('message', hear);
    app.postMessage({ type: 'proxy', origin });
  });
}

/** The proxy on the way to an address: the one that the usual variables name, or else the system's. */
export async function proxyFor(address: string, app = parent): Promise<string | null> {
  const url = new URL(address);
  if (isLoopback(url)) return null;
  return getProxyForUrl(address) || (app ? askApp(app, url.origin) : null);
}
