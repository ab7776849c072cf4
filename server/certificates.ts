import tls from 'node:tls';

/** Electron's Node has these, as Node has since 22.19 and 24.5. The typings are those of Node 20. */
interface NewerTls {
  getCACertificates: (type: 'default' | 'system') => string[];
  setDefaultCACertificates?: (certificates: string[]) => void;
}

let trusted = false;

/**
 * Adds the system's authorities to Node's own, for every connection that follows. The packaged app has no other way
 * to a private authority: its fuses drop `NODE_EXTRA_CA_CERTS`. Reading them is slow, so it waits until first needed.
 */
export function trustSystemCertificates(): void {
  if (trusted) return;
  trusted = true;
  const { getCACertificates, setDefaultCACertificates } = tls as unknown as NewerTls;
  setDefaultCACertificates?.([...getCACertificates('default'), ...getCACertificates('system')]);
}
