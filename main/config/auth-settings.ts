import { z } from 'zod';
import { API_BASE } from '#shared/api/call';

const method = z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']);
const address = z.union([z.string().regex(/^\/(?![/\\])\S*$/), z.url({ protocol: /^https?$/ })], {
  error: 'Must be a path that starts with / or a full http(s) address',
});
const property = z.string().regex(/^[^.\s]+(\.[^.\s]+)*$/, 'Must be a name, or names joined by dots');

const login = z.strictObject({
  method: method.exclude(['GET']).default('POST'),
  url: address.default(`${API_BASE}/token/`),
  emailProperty: property.default('email'),
  passwordProperty: property.default('password'),
});
const user = z.strictObject({
  method: method.default('GET'),
  url: address.default(`${API_BASE}/users/me/`),
  property: property.optional(),
});
const refresh = z.strictObject({
  method: method.default('POST'),
  url: address.default(`${API_BASE}/token/refresh/`),
});
const logout = z.strictObject({
  method: method.default('POST'),
  url: address.default(`${API_BASE}/token/blacklist/`),
});

const sendRefreshToken = z.discriminatedUnion('in', [
  z.strictObject({ in: z.literal('body'), property: property.default('refresh') }),
  z.strictObject({
    in: z.literal('header'),
    name: z.string().regex(/^[\w-]+$/),
    prefix: z
      .string()
      .regex(/^[ -~]*$/)
      .default(''),
  }),
]);

/** How the auth client talks to its server. The defaults fit Obmen's own service and Simple JWT. */
export const authSettings = z
  .strictObject({
    login: login.prefault({}),
    user: user.prefault({}),
    refresh: refresh.prefault({}),
    logout: logout.nullable().prefault({}),
    accessTokenProperty: property.default('access'),
    refreshTokenProperty: property.default('refresh'),
    sendRefreshToken: sendRefreshToken.prefault({ in: 'body' }),
  })
  .refine(
    (auth) =>
      auth.sendRefreshToken.in === 'header' || ![auth.refresh.method, auth.logout?.method].includes('GET'),
    { path: ['sendRefreshToken'], error: 'A GET request has no body, so the token must go in a header' },
  );
export type AuthSettings = z.output<typeof authSettings>;
