import type { Service } from '../../office/service';
import type { Chain } from './chain';
import { Esplora } from './esplora';
import { Evm } from './evm';
import { Provider } from './provider';
import type { WatchRow } from './tables';
import { TronGrid } from './trongrid';

const readers = { evm: Evm, trongrid: TronGrid, esplora: Esplora };

/** Import this on demand: an office that watches nothing need not load it. */
export function connect(
  { kind, url, key }: Pick<WatchRow, 'kind' | 'url' | 'key'>,
  { key: officeKey, cutOff }: Service,
): Chain {
  const headers = { 'tron-pro-api-key': officeKey.unseal(key) ?? undefined };
  return new readers[kind](new Provider(officeKey.unseal(url), headers, cutOff));
}
