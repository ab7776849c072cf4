/** The customers' calls without their schemas, which the build takes from the table. */
declare module 'virtual:endpoints' {
  import type { Endpoint } from '#shared/visit/request';

  const endpoints: Record<string, Endpoint>;
  export default endpoints;
}
