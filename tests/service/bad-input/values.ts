const nested = (wrap: (inner: unknown) => unknown) =>
  Array.from<unknown>({ length: 2000 }).reduce(wrap, 'core');

export const LONE_SURROGATE = 'a\ud800b';

const wrongTypes: unknown[] = [undefined, null, true, [], {}, [null], { toString: 1, valueOf: 1 }];
const deep = [nested((inner) => [inner]), nested((inner) => ({ inner }))];
const texts = [
  '',
  ' ',
  'a\0b',
  LONE_SURROGATE,
  'a\r\nBcc: b',
  `=1+1'"; -- %_\\`,
  '__proto__',
  'constructor',
  '<script>alert(1)</script>]]>&#0;\uffffİ😀\u202e',
  'x'.repeat(100_000),
];
const numbers = [0, -1, 1.5, 2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1, 1e308];
const decimals = [
  '0',
  '-0',
  '-1',
  '1e9',
  'NaN',
  '0.000000000000000001',
  '0.01',
  '9999999999999',
  '999999999999999999',
  '-999999999999999999',
  '999999999999999999.999999999999999999',
];
const dates = [
  '0000-01-01',
  '9999-12-31',
  '2030-02-30',
  '0000-01-01T00:00:00+23:59',
  '9999-12-31T23:59:59.999999999-23:59',
  '2030-01-01T23:59:60Z',
];

/** Each is put in the place of every field. `undefined` leaves the field out. The last that a field takes is kept. */
export const badValues: unknown[] = [...wrongTypes, ...deep, ...numbers, ...decimals, ...dates, ...texts];

export const badFiles = [
  '',
  '\0'.repeat(1000),
  'PK\x03\x04cut short',
  '%PDF-',
  '"unclosed,quote\n',
  `from,to,in,out\n\0,__proto__,1e999,-0\n${','.repeat(5000)}`,
  '<a>'.repeat(5000),
].map((text) => Buffer.from(text));
