import { expect, test } from 'vitest';
import { redact } from '#main/about/redact';

test.each([
  ['postgres://obmen:secret@db.example.com/obmen failed', 'postgres://db.example.com failed'],
  ['"https://example.com/verify/123456?token=x"', '"https://example.com"'],
  ['550 <someone+tag@example.com> is unknown', '550 <[e-mail]> is unknown'],
  ['card 4111-1111-1111-1111 and 4111111111111111', 'card [number] and [number]'],
  ['Bearer eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2lnbmF0dXJl', 'Bearer [secret]'],
  ['IBAN DE89370400440532013000', 'IBAN [secret]'],
])('diagnostics hide the secret in %s', (line, shown) => {
  expect(redact(line)).toBe(shown);
});

test.each([
  '[2026-03-01 10:15:00.123] [warn]  desk.deal: connect ECONNREFUSED 127.0.0.1:8470',
  '{"level":50,"time":"2026-03-01T10:15:00.123Z","route":"/api/v1/claims/:uuid/","msg":"A request failed"}',
])('diagnostics keep %s', (line) => {
  expect(redact(line)).toBe(line);
});
