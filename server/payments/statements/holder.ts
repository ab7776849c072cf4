import { maskAccount } from '#shared/requisites/mask';
import { Refusal } from '../../refusal';
import { unreadable } from '../../sheets/grid';

/** More than a file has accounts; only the first few are named in a message anyway. */
const MAX_STRANGERS = 20;
const OTHER_NAMES: [string, RegExp][] = [
  ['RUB', /^(RUR|810|643|₽|Р\.?|РУБ.*|РОССИЙСКИЙ РУБЛЬ)$/],
  ['USD', /^(840|\$|ДОЛЛАРЫ? США)$/],
  ['EUR', /^(978|€|ЕВРО)$/],
  ['GBP', /^(826|£)$/],
  ['CNY', /^(156|CNH|RMB)$/],
  ['KZT', /^(398|₸)$/],
];

function plain(number: string): string {
  return number.toUpperCase().replace(/[\s'-]/g, '');
}

/** A bank shows a card as `*4444` or `220220******4444`. */
function isSame(inFile: string, known: string): boolean {
  const [, first = '', last] = /^(\d*)[*•X.…]*(\d{4})$/.exec(inFile.replace(/^\d{5,}$/, '')) ?? [];
  return inFile === known || (last !== undefined && known.startsWith(first) && known.endsWith(last));
}

export interface HolderFacts {
  asset: string;
  scale: number;
  /** The account's number, and the one that its bank calls it by in statements. */
  numbers: string[];
  /** Those of the office's other accounts. */
  othersNumbers: string[];
  /** The manager says that the unknown number in this file is the account's. */
  adopts: boolean;
}

/** The account that a file is imported into, against which a reader checks what the file names. */
export class Holder {
  readonly scale: number;
  /** The unknown number that was taken for the account's. */
  adopted: string | undefined;
  private readonly strangers = new Set<string>();
  private named = false;

  constructor(private readonly facts: HolderFacts) {
    this.scale = facts.scale;
  }

  /** Whether the file has lines of other accounts beside this one's. */
  get mixed(): boolean {
    return this.strangers.size > 0;
  }

  owns(number: string): boolean {
    const inFile = plain(number);
    if (!isAmong(inFile, this.facts.numbers) && !this.adopt(inFile)) {
      if (this.strangers.size < MAX_STRANGERS) this.strangers.add(inFile);
      return false;
    }
    this.named = true;
    return true;
  }

  /** A name that is no currency's is passed over. */
  requireCurrency(name = ''): void {
    const written = name.toUpperCase();
    const found = OTHER_NAMES.find(([, names]) => names.test(written))?.[0] ?? written;
    const { asset } = this.facts;
    if (found === asset || !/^[A-Z]{3}$/.test(found)) return;
    throw unreadable({
      ru: `Это выписка в ${found}, а счёт ведётся в ${asset}`,
      en: `This statement is in ${found}, and the account is kept in ${asset}`,
    });
  }

  /** Call it once the file is read. */
  requireOwnFile(): void {
    if (!this.mixed || (this.named && !this.adopted)) return;
    const found = [...this.strangers].slice(0, 3).map(shown).join(', ');
    const own = shown(plain(this.facts.numbers[0] ?? ''));
    const detail = {
      ru: `Это выписка по счёту ${found}, а не по ${own}`,
      en: `This is a statement of account ${found}, not of ${own}`,
    };
    const mayAdopt = !this.adopted && [...this.strangers].every((n, at) => at === 0 && this.couldBeOwn(n));
    throw new Refusal(400, 'other_account', detail, { fields: { file: [detail] }, extra: { mayAdopt } });
  }

  /** A card has an account behind it, but a bank account has no second number of its own kind. */
  private couldBeOwn(inFile: string): boolean {
    const { numbers, othersNumbers } = this.facts;
    const bothAccounts = [inFile, plain(numbers[0] ?? '')].every((number) => /^\d{20}$/.test(number));
    return !bothAccounts && !isAmong(inFile, othersNumbers);
  }

  private adopt(inFile: string): boolean {
    if (this.facts.adopts && this.couldBeOwn(inFile)) this.adopted ??= inFile;
    return this.adopted === inFile;
  }
}

function isAmong(inFile: string, numbers: string[]): boolean {
  return numbers.some((known) => isSame(inFile, plain(known)));
}

/** A card's whole number stays out of messages. */
function shown(number: string): string {
  return /^\d{13,19}$/.test(number) ? maskAccount(number) : number.slice(0, 34);
}
