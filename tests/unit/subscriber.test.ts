import { expect, test } from 'vitest';
import { subscriberOf } from '#server/http/subscriber';

const PROXY = '127.0.0.1';

test.for([
  [
    '192.0.2.1',
    ['192.0.2.1:50123', '"192.0.2.1"', '[192.0.2.1]:1', '::ffff:192.0.2.1:80', '[::ffff:192.0.2.1]:80'],
  ],
  ['2001:db8::/64', ['[2001:db8::1]', '"[2001:DB8::2]:443"', '2001:db8::1:50123', '[2001:db8::1%eth0]:80']],
  [PROXY, ['unknown', '_hidden7', '12345', '192.0.2.1.5', '192.0.2.1:x', '[]', '']],
] as const)('limits count against %s, however a proxy spells it', ([subscriber, spellings]) => {
  for (const spelling of spellings) expect(subscriberOf(spelling, PROXY), spelling).toBe(subscriber);
});
