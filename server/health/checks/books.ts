import { Pools } from '../../ledger/pools';
import { readRoutine } from '../../office/routine';
import { viewOf } from '../../office/service';
import { LEDGER_CHECK } from '../../reports/daily-check';
import { findingOf, type Check, type Finding } from '../check';

export const ledger: Check = {
  title: { ru: 'Проверка учёта', en: 'The ledger check' },
  advice: {
    ru: 'Запустите проверку на странице резервов, чтобы увидеть все расхождения, и передайте их тем, кто сопровождает программу. Старые копии пока не удаляются.',
    en: 'Run the check on the page of reserves to see every mismatch, and pass them to whoever supports the program. Old backups are kept meanwhile.',
  },
  path: '/office/reserves',
  patienceSeconds: 0,
  calmSeconds: 60,
  look: async ({ database }) => findingOf(await readRoutine(database.reader, LEDGER_CHECK)),
};

export const overdrawn: Check = {
  title: { ru: 'Покрытие резервов', en: 'Cover of reserves' },
  advice: {
    ru: 'Пополните резерв; деньги замороженных счетов в него не входят. До тех пор новые обмены с выплатой из него остановлены.',
    en: 'Top the reserve up; money in frozen accounts does not count. Until then, new exchanges that pay from it are stopped.',
  },
  path: '/office/reserves',
  patienceSeconds: 0,
  calmSeconds: 300,
  async look(service) {
    const short = (await Pools.read(await viewOf(service))).all.filter(({ available }) => available < 0n);
    const troubles: Finding['troubles'] = {};
    for (const currency of short.map((pool) => pool.currency).toSorted())
      troubles[currency] = {
        ru: `Резерв ${currency} в минусе.`,
        en: `The ${currency} reserve is overdrawn.`,
      };
    return { troubles };
  },
};
