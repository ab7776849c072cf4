import { exportCode } from '#shared/rates/settings';
import type { SheetAnswers } from '#shared/rates/sheet-calls';
import type { Settings } from '#shared/settings/settings';
import { working } from '../../catalogue/archived';
import type { Office } from '../../office/office';
import { invalid } from '../../refusal';
import { clipped } from '../sheet/problems';

/** What the file's codes mean in the office: by its export codes, and then by the manager's answers. */
export class Meanings {
  private readonly currencies: Map<string, string>;
  private readonly answered: Map<string, string>;
  /** By the branch's id. */
  private readonly cities: Map<string, string>;

  constructor(
    private readonly office: Office,
    answers: SheetAnswers,
  ) {
    const { currencies, cities } = office.settings.exportCodes;
    const own = [...office.currencies.keys()];
    this.currencies = new Map([
      ...own.map((code) => [code, code] as const),
      ...own.map((code) => [currencies[code] ?? code, code] as const).reverse(),
    ]);
    this.answered = answersIn(answers.currencies);
    const placed = answersIn(answers.cities);
    requireKnown('currencies', this.answered.values(), ['', ...own]);
    requireKnown(
      'cities',
      placed.keys(),
      office.branches.map(({ id }) => String(id)),
    );
    this.cities = new Map([...Object.entries(cities), ...placed]);
  }

  /** Whether the office knew the code before any answer. */
  knows(code: string): boolean {
    return this.currencies.has(code);
  }

  /** The office's code for a currency; a new one keeps the file's. Empty if it is to be left out. */
  currency(code: string): string {
    return this.currencies.get(code) ?? this.answered.get(code) ?? code;
  }

  /** The empty city stands for the branches that have none. */
  branchesIn(city: string): number[] {
    return working(this.office.branches)
      .map(({ id }) => id)
      .filter((id) => (this.cities.get(String(id)) ?? '') === city);
  }

  /** The export codes with the answers in them, so that the sites go on seeing the codes that they know. `written` are the file's. */
  exportCodes(written: ReadonlySet<string>): Settings['exportCodes'] {
    const { currencies, cities } = this.office.settings.exportCodes;
    const renamed = [...this.answered].filter(
      ([code, ours]) =>
        ours && written.has(code) && !this.knows(code) && !written.has(currencies[ours] ?? ours),
    );
    const placed = [...this.cities].filter(([, city]) => exportCode.safeParse(city).success);
    return {
      currencies: { ...currencies, ...Object.fromEntries(renamed.map(([code, ours]) => [ours, code])) },
      cities: { ...cities, ...Object.fromEntries(placed) },
    };
  }
}

/** `A:B,C:` is two answers, the second of them empty. */
function answersIn(list = ''): Map<string, string> {
  const answers = list.toUpperCase().split(',').filter(Boolean);
  return new Map(
    answers.map((answer) => {
      const [key = '', ...value] = answer.split(':');
      return [key, value.join(':')];
    }),
  );
}

function requireKnown(field: keyof SheetAnswers, named: Iterable<string>, known: string[]): void {
  const unknown = [...named].find((each) => !known.includes(each));
  if (unknown === undefined) return;
  throw invalid(field, {
    ru: `У обменника нет «${clipped(unknown)}»`,
    en: `The office has no “${clipped(unknown)}”`,
  });
}
