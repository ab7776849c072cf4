import type { Decimal } from '#shared/money/amount';
import type { BookedSum, BookingInput } from '#shared/reserves/booking-calls';
import type { CostCategory } from '#shared/reserves/cost-categories';
import type { Premises } from './premises';
import { inBoth } from './story';

/** The manager's bookings, by how many days ago each was made. */
export function bookingsOf({
  sbp: [taking, running, savings],
  station,
}: Premises): Map<number, BookingInput> {
  const at = (accountId: number, amount: Decimal): BookedSum => ({ currency: 'SBPRUB', amount, accountId });
  const cash = (amount: Decimal): BookedSum => ({ currency: 'CASHRUB', amount, branchId: station.branchId });
  const cost = (category: CostCategory, paid: BookedSum, ru: string, en: string): BookingInput => ({
    kind: 'expense',
    category,
    paid,
    note: inBoth(ru, en),
  });
  const transfer = (to: number, amount: Decimal, ru: string, en: string): BookingInput => ({
    kind: 'transfer',
    paid: at(taking, amount),
    got: at(to, amount),
    note: inBoth(ru, en),
  });
  return new Map([
    [14, transfer(running, '412500', 'На расходы месяца', "For the month's costs")],
    [13, cost('rent', at(running, '61800'), 'Аренда Obmen City', 'Rent of Obmen City')],
    [12, cost('services', at(running, '6490'), 'Интернет и телефон', 'Internet and telephone')],
    [11, cost('wages', cash('42000'), 'Аванс кассирам', "Cashiers' advance")],
    [10, cost('advertising', at(running, '14750'), 'Мониторинги обменников', 'Monitoring sites')],
    [9, transfer(savings, '737500', 'В запас', 'Put by')],
    [8, cost('rent', at(running, '34600'), 'Аренда Obmen Station', 'Rent of Obmen Station')],
    [7, cost('security', at(running, '12380'), 'Инкассация', 'Cash transport')],
    [6, cost('wages', cash('48000'), 'Зарплата кассирам', "Cashiers' wages")],
    [4, cost('taxes', at(running, '17940'), 'Взносы за сотрудников', 'Payroll contributions')],
    [2, cost('bank', at(running, '2870'), 'Обслуживание счетов', 'Account fees')],
  ]);
}
