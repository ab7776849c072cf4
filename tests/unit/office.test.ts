import { afterEach, describe, expect, test } from 'vitest';
import { knownCurrencies } from '#shared/catalogue/known-currencies';
import { defaultSettings } from '#shared/settings/settings';
import { detailsOf, subjectOf } from '../../renderer/features/audit/audit-details';
import { officeZone } from '../../renderer/features/catalogue/office-zone';
import { tillOptions } from '../../renderer/features/desk/till-options';
import { editsOf, problemsOf, requestOf, valuesOf } from '../../renderer/features/settings/settings-values';
import { setLanguage } from '../../renderer/i18n/language';
import { CatalogueStore } from '../../renderer/stores/catalogue-store';

const branches = [
  { id: 1, name: 'City', timeZone: 'Europe/Moscow' },
  { id: 2, name: 'Port', timeZone: 'Asia/Vladivostok' },
];
const catalogue = Object.assign(new CatalogueStore(), {
  currencies: knownCurrencies,
  settings: { branches, office: { baseCurrency: 'RUB' } },
});

afterEach(() => setLanguage('ru'));

describe('the audit log', () => {
  const entry = (action: string, details: object, subject = '') => ({
    id: 1,
    at: '',
    actor: null,
    action,
    subject,
    details: { ...details },
  });
  const read = (action: string, details: object) => {
    setLanguage('en');
    return detailsOf(catalogue, entry(action, details)).map(({ label, lines }) =>
      `${label}: ${lines.join('; ')}`.replaceAll('\u00a0', ' '),
    );
  };

  test.each([
    [
      'claim.payment_recorded',
      { status: 'refund_due', amount: '1000.500000' },
      ['Status: Refund due', 'Amount: 1,000.5'],
    ],
    [
      'deal.booked',
      { give: '200 USD', terms: 'special', approvedBy: null },
      ['Taken: $200', 'Terms: A special rate'],
    ],
    [
      'shift.closed',
      { counts: [{ currency: 'CASHUSD', amount: '20000', notes: { 100: 200 } }], note: '' },
      ['Count: $20,000'],
    ],
    [
      'direction.set',
      { rate: { in: '1', out: '92.5' }, margin: '1.5', enabled: false, overruled: ['jump'] },
      ['Base rate: 1 : 92.5', 'Margin: 1.5%', 'Enabled: no', 'Guards overruled: A jump'],
    ],
    [
      'directions.paused',
      { directions: [{ from: 'BTC', to: 'SBERRUB', pause: 'stale' }] },
      ['Directions: Bitcoin → Sberbank: Stale rate'],
    ],
    [
      'approval.given',
      { purpose: 'exchange 500 CASHUSD for CASHRUB at 1:92' },
      ['For what: A special rate 1 : 92: $500 → Cash roubles'],
    ],
    ['approval.refused', { purpose: 'reverse deal 7' }, ['For what: Reversing deal #7']],
    ['approval.given', { purpose: 'reverse deal 7, 8' }, ['For what: Reversing deal #7, 8']],
    ['approval.given', { purpose: 'reverse claim 12' }, ['For what: Reversal of claim 12']],
    [
      'approval.given',
      { purpose: 'pay out claim 12: 1000 SBERRUB to •••• 1111 (a1-B_2)' },
      ['For what: Payout of claim 12: ₽1,000 → •••• 1111'],
    ],
    [
      'approval.given',
      { purpose: 'return payment 3: 1000 CASHRUB (a1)' },
      ['For what: Return of unmatched money: ₽1,000'],
    ],
    ['reserve.adjusted', { branchId: 2, reason: '100 USD' }, ['Branch: Port', 'Reason: 100 USD']],
    ['withdrawal.paid', { amount: '1000.00', currency: 'SBERRUB' }, ['Amount: ₽1,000', 'Currency: Sberbank']],
    ['staff.right_set', { was: 'cashier', staff: null }, ['Former role: Cashier', 'New role: —']],
    [
      'settings.changed',
      { claimTtlSeconds: 1200, chat: { main: { kind: 'builtin' }, cash: null } },
      ['Time to pay: 20 mins', 'Chat: Main: Built in; Cash: —'],
    ],
    ['from.a.later.version', { novelty: { size: 3 } }, ['novelty: size: 3']],
  ])('puts the details of %s into words', (action, details, lines) => {
    expect(read(action, details)).toEqual(lines);
  });

  test('has a name for every setting', () => {
    const unnamed = detailsOf(catalogue, entry('settings.changed', defaultSettings)).filter(
      ({ key, label }) => key === label,
    );
    expect(unnamed).toEqual([]);
  });

  test.each([
    ['claim:12', 'Заявка № 12'],
    ['reserve:BTC', 'Резерв: Биткоин'],
    ['direction:BTC/SBERRUB', 'Направление: Биткоин → Сбербанк'],
    ['page:faq', 'Страница: Вопросы и ответы'],
    ['settings', 'Настройки'],
    ['novelty:1', 'novelty:1'],
  ])('calls the subject %s "%s"', (subject, name) => {
    expect(subjectOf(catalogue, entry('', {}, subject))).toBe(name);
  });
});

test.each([
  ['Asia/Vladivostok', 'Asia/Vladivostok'],
  ['Etc/GMT-10', 'Asia/Vladivostok'],
  ['America/New_York', 'Europe/Moscow'],
])('staff whose computer is set to %s see the time of %s', (own, shown) => {
  expect(officeZone(branches, Date.parse('2026-03-08T12:00Z'), own)).toBe(shown);
});

test('tills of the same name are told apart by their branches', () => {
  const tills = [1, 2].map((id) => ({ id, branchId: id, name: 'Till 1', balances: [], openShift: null }));
  expect(tillOptions(catalogue, tills).map(({ label }) => label)).toEqual(['City: Till 1', 'Port: Till 1']);
});

describe('the settings form', () => {
  const before = valuesOf(defaultSettings);

  test('sends only what was edited, with times in seconds', () => {
    const edits = editsOf({ ...before, visitTtlSeconds: '1.5', maintenance: true }, before);
    expect(requestOf(edits)).toEqual({ visitTtlSeconds: 5400, maintenance: true });
  });

  test('refuses an empty number and a time over a year, but not a large count', () => {
    expect(
      problemsOf({ claimTtlSeconds: '', refreshTtlSeconds: '366', claimsPerMinute: '99000000' }),
    ).toEqual({
      claimTtlSeconds: 'Нужно число больше нуля',
      refreshTtlSeconds: 'Не больше года',
      claimsPerMinute: false,
    });
  });
});
