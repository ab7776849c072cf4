import { API_BASE } from '#shared/api/call';
import { isLoopback } from '#shared/api/loopback';
import { calls } from '#shared/api/table';
import type { Localized } from '#shared/i18n/language';
import { failedWith, CallFailure } from '#shared/visit/call-failure';
import { jsonOf, type Transport } from '../api/transport';

function badAddress(message: Localized, code = 'bad_address'): CallFailure {
  return new CallFailure(400, code, message);
}

/** The origin of an address as people type or paste it: with no scheme, in capitals, with `/api/v1/` after it. */
export function serverOrigin(typed: string, allowPlainHttp: boolean): string {
  const address = typed.trim();
  const hasScheme = address.includes('://');
  const url = URL.parse(hasScheme ? address : `http://${address}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username) {
    throw badAddress({
      ru: 'Нужен адрес вида https://office.example.com',
      en: 'Enter an address such as https://office.example.com',
    });
  }
  if (isLoopback(url)) return url.origin;
  if (!hasScheme) return new URL(`https://${address}`).origin;
  if (url.protocol === 'https:' || allowPlainHttp) return url.origin;
  throw badAddress(
    {
      ru: 'По http пароли идут по сети открытым текстом',
      en: 'Over http, passwords cross the network unencrypted',
    },
    'plain_http',
  );
}

/** Tries an address before it is saved. Changing it later takes a manager, who could not sign in at a wrong one. */
export async function checkServer(transport: Transport): Promise<void> {
  const { method, path, reply } = calls['service.health'];
  const answer = await transport.send({ method, url: API_BASE + path }).catch((error: unknown) => {
    if (failedWith(error, 0, 503)) throw error;
  });
  if (answer && reply.safeParse(jsonOf(answer.body)).success) return;
  throw badAddress({
    ru: 'По этому адресу отвечает не обменник',
    en: 'What answers at this address is not an exchange office',
  });
}
