import type { FrontHandlers } from '#shared/bridge/front-table';
import { calculatorInit } from './calculator-init';
import type { Visit } from './visit';

export function visitHandlers(
  visit: Visit,
): FrontHandlers<`/front-api/${'auth' | 'calculator' | 'claims' | 'requests'}/`> {
  const { session } = visit;
  return {
    async '/front-api/auth/login'({ persistent, ...credentials }) {
      await session.login(credentials, persistent);
      return session.state;
    },
    async '/front-api/auth/logout'() {
      await session.logout();
      return session.state;
    },
    async '/front-api/auth/refresh'() {
      await session.refresh();
      return session.state;
    },
    '/front-api/calculator/init': (pair) => calculatorInit(visit, pair),
    ...visit.handlers(),
  };
}
