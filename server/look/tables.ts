import type { Logo } from '#shared/look/calls';
import type { LogoUse } from '#shared/look/logo';

export interface LookTables {
  /** One row at most. */
  logo: Logo & Record<LogoUse, Buffer>;
}

declare module '../db/tables' {
  interface Tables extends LookTables {}
}
