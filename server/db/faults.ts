import { Refusal } from '../refusal';

/** SQLite's and Node's names, and PostgreSQL's SQLSTATE. */
const FULL = /^(SQLITE_FULL|ENOSPC|EDQUOT|53100)$/;
const LOST =
  /^(SQLITE_(IOERR|BUSY|CANTOPEN|READONLY|CORRUPT|NOTADB)\w*|ECONN\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EHOSTUNREACH|(08|53|57|58)\w{3}|3D000|55000|55P03|25P03|25006)$/;
/** pg gives these no code. */
const CONNECTION_LOST =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect|Postgres connection has been discarded)/;

/** The refusal for an error that is the storage's fault and not the code's. */
export function storageFault({
  code = '',
  message,
}: {
  code?: string;
  message: string;
}): Refusal | undefined {
  if (FULL.test(code)) {
    return new Refusal(503, 'storage_full', {
      ru: 'На диске обменника кончилось место. Ничего не записано; сообщите управляющему.',
      en: "The office's disk is full. Nothing was booked; tell the manager.",
    });
  }
  if (!LOST.test(code) && !CONNECTION_LOST.test(message)) return undefined;
  return new Refusal(503, 'storage_unavailable', {
    ru: 'База данных обменника недоступна. Повторите попытку позже.',
    en: "The office's database cannot be reached. Try again later.",
  });
}
