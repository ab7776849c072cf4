import { hostname } from 'node:os';
import type { CheckResult } from '#shared/health/calls';
import type { Language, Localized } from '#shared/i18n/language';
import type { Time } from '../clock';
import { reasonOf } from '../office/reason';
import type { Service } from '../office/service';
import { readAddresses, type Address } from './addresses';
import { sendAlerts } from './alerts';
import type { Check, Checks, Finding } from './check';
import { officeJournal, outageJournal, type Journal } from './journal';
import { afterSighting, isSeenElsewhere, type Sighting, type Trouble } from './troubles';

const MAX_TEXT_LENGTH = 300;

/** `writing` is the check of the database itself, whose troubles cannot be kept there. */
export type CheckTable = Checks & { writing: Check };

declare module '../office/service' {
  interface Service {
    monitor: Monitor;
  }
}

function shortened({ ru, en }: Localized): Localized {
  const cut = (text: string): string =>
    text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text;
  return { ru: cut(ru), en: cut(en) };
}

/** A check that cannot look has found a trouble. */
async function look(service: Service, check: Check): Promise<Finding | 'off'> {
  const found = await check.look(service).catch((err: unknown) => {
    service.log.error({ err, check: check.title.en }, 'A check failed');
    return { troubles: { failure: reasonOf(err) } };
  });
  if (found === 'off') return found;
  const troubles = Object.entries(found.troubles).map(
    ([subject, text]) => [subject, shortened(text)] as const,
  );
  return { ...found, troubles: Object.fromEntries(troubles) };
}

function stateOf(troubles: Localized[], lastSuccessAt: Time | null): CheckResult['state'] {
  if (troubles.length > 0) return 'failing';
  return lastSuccessAt ? 'ok' : 'waiting';
}

/** Looks at every check, for the health page and for alerts. */
export class Monitor {
  /** As they were when the database could last be read. */
  private addresses: Address[] = [];
  private outages: Journal | undefined;

  constructor(private readonly checks: CheckTable) {}

  /** One round: look, move the troubles on, and tell whoever has not heard. */
  async watch(service: Service): Promise<void> {
    const { writing, ...others } = this.checks;
    this.addresses = await readAddresses(service).catch(() => this.addresses);
    this.outages ??= outageJournal(service);
    const isWritable = await this.follow(service, { writing }, this.outages);
    if (isWritable) await this.follow(service, others, officeJournal(service));
  }

  /** The health page: what is so at this moment, with no patience and no waiting for calm. */
  async report(service: Service, language: Language): Promise<CheckResult[]> {
    const now = service.clock();
    const journals = [officeJournal(service), ...(this.outages ? [this.outages] : [])];
    const known = (await Promise.all(journals.map((journal) => journal.read()))).flatMap(
      ({ troubles }) => troubles,
    );

    async function resultOf([name, check]: [string, Check]): Promise<CheckResult> {
      const line = {
        name,
        title: check.title[language],
        advice: check.advice[language],
        path: check.path ?? null,
      };
      const found = await look(service, check);
      if (found === 'off') return { ...line, state: 'off', lastSuccessAt: null, note: null, troubles: [] };

      const own = known.filter((trouble) => trouble.check === name && !trouble.goneAt);
      const isOnlyElsewhere = (trouble: Trouble): boolean =>
        isSeenElsewhere(trouble, instanceOf(service), now) && !Object.hasOwn(found.troubles, trouble.subject);
      const elsewhere = check.perInstance ? own.filter(isOnlyElsewhere) : [];
      const troubles = [...Object.values(found.troubles), ...elsewhere.map(({ text }) => text)];
      const wellUntil = troubles.length === 0 ? now : (own.map(({ since }) => since).sort()[0] ?? null);
      const { lastSuccessAt = wellUntil, note } = found;
      return {
        ...line,
        state: stateOf(troubles, lastSuccessAt),
        lastSuccessAt,
        note: note?.[language] ?? null,
        troubles: troubles.map((text) => text[language]),
      };
    }
    return Promise.all(Object.entries(this.checks).map(resultOf));
  }

  /** Resolves with whether the checks found all well. It takes the write lock only when there is something to note. */
  private async follow(service: Service, checks: Checks, journal: Journal): Promise<boolean> {
    const sightings: Sighting[] = [];
    for (const [name, check] of Object.entries(checks)) {
      const found = await look(service, check);
      sightings.push({
        name,
        check,
        troubles: found === 'off' ? {} : found.troubles,
        by: instanceOf(service),
      });
    }
    const isWell = sightings.every(({ troubles }) => Object.keys(troubles).length === 0);
    if (isWell && (await journal.read()).troubles.length === 0) return true;

    await journal.change((entries, now) => {
      for (const sighting of sightings) entries.troubles = afterSighting(entries.troubles, sighting, now);
    });
    await sendAlerts(journal, checks, this.addresses, service.log);
    return isWell;
  }
}

/** The same after a restart, and different for each instance. */
function instanceOf({ folder }: Service): string {
  return `${hostname()} ${folder}`;
}
