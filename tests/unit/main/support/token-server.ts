import { type Handler, serve } from './loopback';

export const credentials = { email: 'customer@example.com', password: 'right' };
export const notValid: [number, unknown] = [
  401,
  { code: 'token_not_valid', detail: 'Token is invalid or expired' },
];
export const course = { from: 'A1', to: 'B1', in: '1', out: '2', fee: '0', min: '1', max: '9' };
export const COURSE_PATH = '/calculator/course/A1/B1/';

/** A server with the token calls of Simple JWT. A test overrides any path to make it misbehave. */
export async function tokenServer() {
  const live = new Set<string>();
  const overrides: Record<string, Handler | undefined> = {};
  let serial = 0;
  const issue = () => {
    serial += 1;
    const tokens = { access: `access-${serial}`, refresh: `refresh-${serial}` };
    live.add(tokens.access).add(tokens.refresh);
    return tokens;
  };
  const usual: Handler = ({ path, body, headers }) => {
    if (path === '/token/') {
      return body.password === credentials.password
        ? [200, issue()]
        : [401, { detail: 'No active account found' }];
    }
    if (path === '/token/refresh/') return live.delete(body.refresh) ? [200, issue()] : notValid;
    if (path === '/token/blacklist/') return live.delete(body.refresh) ? [200, {}] : notValid;
    if (path !== '/users/me/' && path !== COURSE_PATH) return [404, {}];
    if (!live.has(headers.authorization?.replace('Bearer ', '') ?? '')) return notValid;
    return [200, path === COURSE_PATH ? course : { id: 7, email: credentials.email }];
  };
  const server = await serve((request, response) => (overrides[request.path] ?? usual)(request, response));
  return {
    ...server,
    live,
    overrides,
    usual,
    issue,
    expireAccess: () => live.forEach((token) => token.startsWith('access') && live.delete(token)),
  };
}
