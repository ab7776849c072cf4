/** The site's cookies. The two tokens are HttpOnly; the page reads the other two. */
export const cookieNames = {
  access: 'access_token',
  refresh: 'refresh_token',
  /** `yes` or `no`. With `no`, all three end when the browser closes. */
  persistent: 'persistent',
  /** The path to return to after signing in. */
  redirect: 'redirect',
} as const;

/** A request with this header is a guest's, whatever cookies the browser adds to it. */
export const AS_GUEST_HEADER = 'x-as-guest';
