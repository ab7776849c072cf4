import { access, constants, statfs } from 'node:fs/promises';
import { hostname } from 'node:os';
import type { Localized } from '#shared/i18n/language';
import { listBackups } from '../../backups/files';
import { CLOCK_SLACK_SECONDS, HOUR_SECONDS, secondsBetween } from '../../clock';
import { storageFault } from '../../db/faults';
import type { Check, Finding } from '../check';

const MIN_FREE_BYTES = 500e6;
/** Making a backup takes twice its size, and the database must have room to grow. */
const BACKUPS_OF_ROOM = 4;
const MAX_SKEW_SECONDS = 120;
const RECENT_ENTRIES = 200;
const STUCK_JOB_MS = HOUR_SECONDS * 1000;

function onThisMachine({ ru, en }: Localized): Localized {
  return { ru: `${hostname()}: ${ru}`, en: `${hostname()}: ${en}` };
}

function inUnits(amount: number, unit: string): Localized {
  const options = { style: 'unit', unit, maximumFractionDigits: 1 } as const;
  return { ru: amount.toLocaleString('ru', options), en: amount.toLocaleString('en', options) };
}

function whyUnwritable(error: NodeJS.ErrnoException): Localized {
  if (storageFault(error)?.code === 'storage_full')
    return { ru: 'на диске базы данных кончилось место.', en: "the database's disk is full." };
  if (error.code === 'SQLITE_READONLY_DBMOVED')
    return {
      ru: 'файл базы данных удалён или заменён.',
      en: "the database's file has been removed or replaced.",
    };
  return { ru: 'база данных не принимает записи.', en: 'the database takes no writes.' };
}

export const writing: Check = {
  title: { ru: 'Запись в базу данных', en: 'Writing to the database' },
  advice: {
    ru: 'Заявки и сделки сейчас не записываются. Освободите место на диске; если база на другой машине, проверьте её и связь с ней.',
    en: 'Claims and deals cannot be booked. Free some disk space; if the database is on another machine, check it and the way to it.',
  },
  patienceSeconds: 25,
  calmSeconds: 120,
  async look(service): Promise<Finding> {
    try {
      await service.writing.prove();
      return { troubles: {} };
    } catch (err) {
      service.log.error({ err }, 'A trial write failed');
      return { troubles: { failure: onThisMachine(whyUnwritable(err as Error)) } };
    }
  },
};

export const disk: Check = {
  title: { ru: 'Место на диске', en: 'Disk space' },
  advice: {
    ru: 'Освободите место или храните меньше ежедневных копий. Когда диск заполнится, обменник остановится.',
    en: 'Free some space, or keep fewer daily backups. When the disk is full, the office stops.',
  },
  path: '/office/backups',
  patienceSeconds: 120,
  calmSeconds: 1800,
  perInstance: true,
  async look({ folder }) {
    const { bavail, bsize } = await statfs(folder);
    const [newest] = await listBackups(folder);
    const [freeBytes, neededBytes] = [
      bavail * bsize,
      Math.max(MIN_FREE_BYTES, BACKUPS_OF_ROOM * (newest?.bytes ?? 0)),
    ];
    const [free, needed] = [inUnits(freeBytes / 1e9, 'gigabyte'), inUnits(neededBytes / 1e9, 'gigabyte')];
    if (freeBytes >= neededBytes)
      return { troubles: {}, note: { ru: `Свободно ${free.ru}`, en: `${free.en} free` } };
    const text = {
      ru: `свободно ${free.ru}, а нужно не меньше ${needed.ru}.`,
      en: `${free.en} is free, and at least ${needed.en} is needed.`,
    };
    return { troubles: { [hostname()]: onThisMachine(text) } };
  },
};

export async function folderTroubles(folder: string): Promise<Finding['troubles']> {
  try {
    await access(folder, constants.W_OK);
    return {};
  } catch {
    return {
      [hostname()]: onThisMachine({
        ru: `в папку ${folder} нельзя писать.`,
        en: `${folder} cannot be written.`,
      }),
    };
  }
}

export const dataFolder: Check = {
  title: { ru: 'Папка данных', en: 'The data folder' },
  advice: {
    ru: 'Без неё нет журнала, резервных копий и выгрузок. Дайте сервису право писать в неё или укажите другую в --data.',
    en: 'Without it there are no logs, backups or exports. Let the service write to it, or name another with --data.',
  },
  patienceSeconds: 120,
  calmSeconds: 120,
  perInstance: true,
  look: async ({ folder }) => ({ troubles: await folderTroubles(folder) }),
};

function wrongClock(aheadSeconds: number): Finding['troubles'] {
  const { ru, en } = inUnits(Math.round(Math.abs(aheadSeconds) / 60), 'minute');
  const text =
    aheadSeconds > 0
      ? { ru: `часы спешат на ${ru}.`, en: `the clock is ${en} fast.` }
      : { ru: `часы отстают на ${ru}.`, en: `the clock is ${en} slow.` };
  return { [hostname()]: onThisMachine(text) };
}

export const clock: Check = {
  title: { ru: 'Часы', en: 'The clock' },
  advice: {
    ru: 'Включите на машине сервиса автоматическую установку времени. По этим часам истекают заявки и датируются чеки.',
    en: "Let the service's machine set its time automatically. Claims expire and receipts are dated by this clock.",
  },
  patienceSeconds: 120,
  // After a restart nothing is known until a feed is next polled.
  calmSeconds: 2 * HOUR_SECONDS,
  perInstance: true,
  async look(service) {
    const skew = service.skews.least();
    if (skew && Math.abs(skew.aheadSeconds) > MAX_SKEW_SECONDS)
      return { troubles: wrongClock(skew.aheadSeconds) };
    if (skew) {
      const note = { ru: 'Совпадают с часами источников курсов', en: "Agrees with the rate feeds' clocks" };
      return { troubles: {}, lastSuccessAt: skew.at, note };
    }
    const recent = await service.database.reader
      .selectFrom('audit')
      .select('at')
      .orderBy('id', 'desc')
      .limit(RECENT_ENTRIES)
      .execute();
    const aheadSeconds = Math.min(0, ...recent.map(({ at }) => secondsBetween(at, service.clock())));
    return {
      troubles: aheadSeconds < -CLOCK_SLACK_SECONDS ? wrongClock(aheadSeconds) : {},
      note: {
        ru: 'Сверены только с последними записями: источники курсов не опрашивались',
        en: 'Compared only with the latest records: no rate feed has been heard',
      },
    };
  },
};

export const scheduledJobs: Check = {
  title: { ru: 'Фоновые задачи', en: 'Scheduled jobs' },
  advice: {
    ru: 'Перезапустите сервис. Если не помогло, передайте logs/service.log тем, кто сопровождает программу.',
    en: 'Restart the service. If that does not help, give logs/service.log to whoever supports the program.',
  },
  patienceSeconds: 120,
  calmSeconds: 600,
  perInstance: true,
  async look({ jobRuns }) {
    const stuck = { ru: 'не завершается больше часа.', en: 'has been running for over an hour.' };
    const troubles: Finding['troubles'] = {};
    for (const [name, { startedAtMs = Infinity, failure }] of jobRuns) {
      const reason = performance.now() - startedAtMs > STUCK_JOB_MS ? stuck : failure;
      if (reason) troubles[name] = { ru: `«${name}»: ${reason.ru}`, en: `"${name}": ${reason.en}` };
    }
    return { troubles };
  },
};
