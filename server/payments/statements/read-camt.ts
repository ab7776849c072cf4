import type { Localized } from '#shared/i18n/language';
import { sum } from '#shared/money/amount';
import { Refusal } from '../../refusal';
import { unreadable } from '../../sheets/grid';
import { textOf } from '../../sheets/text';
import { parserFor, type Listener } from '../../sheets/xml';
import type { Progress } from '../../tasks/progress';
import { readBooked } from './dates';
import type { Holder } from './holder';
import { addLine, countPending, requireRoom, type Period, type Statement } from './statement';
import { readPlainSum } from './sums';

const MAX_DEPTH = 40;
const MAX_FIELDS = 500;
const MAX_VALUE = 2000;
const STATEMENT = 'Document/BkToCstmrStmt/Stmt';
/** The elements that are read whole, by their paths. */
const PARTS: Record<string, 'statement' | 'account' | 'days' | 'balance' | 'entry' | 'transfer' | undefined> =
  {
    [STATEMENT]: 'statement',
    [`${STATEMENT}/Acct`]: 'account',
    [`${STATEMENT}/FrToDt`]: 'days',
    [`${STATEMENT}/Bal`]: 'balance',
    [`${STATEMENT}/Ntry`]: 'entry',
    [`${STATEMENT}/Ntry/NtryDtls/TxDtls`]: 'transfer',
  };

/** An element's texts, by their paths below it. A repeated path has them all, with spaces between. */
class Fields extends Map<string, string> {
  constructor(readonly path: string) {
    super();
  }

  add(path: string, text: string): void {
    const name = path.slice(this.path.length + 1);
    if (this.size < MAX_FIELDS) this.set(name, ((this.get(name) ?? '') + text).slice(0, MAX_VALUE));
  }

  /** Versions and banks put one fact in different places. */
  first(...names: string[]): string {
    return names.map((name) => this.get(name)?.trim()).find(Boolean) ?? '';
  }
}

export function isXml(file: Uint8Array): boolean {
  return /^\s*</.test(new TextDecoder().decode(file.subarray(0, 256)));
}

class CamtListener implements Listener {
  readonly statement: Statement = { layout: 'camt', periods: [], pending: new Map() };
  hasStatement = false;
  private readonly paths: string[] = [];
  private readonly parts: Fields[] = [];
  private period: Period = { lines: [] };
  private own = true;
  private transfers: Fields[] = [];
  private entries = 0;

  constructor(private readonly holder: Holder) {}

  open(name: string, attribute: (name: string) => string | undefined): void {
    const path = this.paths.length > 0 ? `${this.paths.at(-1)}/${name}` : name;
    if (this.paths.push(path) > MAX_DEPTH) throw new Error('Nested too deep');
    if (PARTS[path]) this.parts.push(new Fields(path));
    if (name === 'Amt') this.parts.at(-1)?.add(`${path}@Ccy`, attribute('Ccy') ?? '');
    if (name === 'Ustrd') this.parts.at(-1)?.add(path, ' ');
  }

  text(text: string): void {
    if (text.trim()) this.parts.at(-1)?.add(this.paths.at(-1) ?? '', text);
  }

  close(): void {
    const part = PARTS[this.paths.pop() ?? ''];
    const fields = part && this.parts.pop();
    if (!fields) return;
    if (part === 'statement') this.endStatement();
    else if (part === 'account') this.readAccount(fields);
    else if (!this.own) return;
    else if (part === 'days') this.readDays(fields);
    else if (part === 'balance') this.readBalance(fields);
    else if (part === 'entry') this.readEntry(fields, this.transfers.splice(0));
    else requireRoom(this.transfers.push(fields));
  }

  private get place(): Localized {
    if (this.entries === 0) return { ru: 'Шапка выписки', en: "The statement's heading" };
    return { ru: `Операция ${this.entries}`, en: `Entry ${this.entries}` };
  }

  private endStatement(): void {
    if (this.own) requireRoom(this.statement.periods.push(this.period));
    [this.hasStatement, this.period, this.own] = [true, { lines: [] }, true];
  }

  private readAccount(account: Fields): void {
    this.own = this.holder.owns(account.first('Id/IBAN', 'Id/Othr/Id'));
    if (this.own) this.holder.requireCurrency(account.first('Ccy'));
  }

  private readDays(days: Fields): void {
    this.period.firstDay = readBooked(days.first('FrDtTm'), this.place).day;
    this.period.lastDay = readBooked(days.first('ToDtTm'), this.place).day;
  }

  private readBalance(balance: Fields): void {
    const type = balance.first('Tp/CdOrPrtry/Cd');
    if (!['OPBD', 'PRCD', 'CLBD'].includes(type)) return;
    const amount = this.sumOf(balance.first('Amt')) * (balance.first('CdtDbtInd') === 'DBIT' ? -1n : 1n);
    if (type !== 'CLBD') this.period.opening = amount;
    else {
      this.period.closing = amount;
      this.period.lastDay = readBooked(balance.first('Dt/Dt', 'Dt/DtTm'), this.place).day;
    }
  }

  private readEntry(entry: Fields, transfers: Fields[]): void {
    requireRoom((this.entries += Math.max(1, transfers.length)));
    this.holder.requireCurrency(entry.first('Amt@Ccy'));
    const status = entry.first('Sts', 'Sts/Cd', 'Sts/Prtry');
    if (status && status !== 'BOOK') return countPending(this.statement, status);
    const booked = readBooked(
      entry.first('BookgDt/DtTm', 'BookgDt/Dt', 'ValDt/DtTm', 'ValDt/Dt'),
      this.place,
    );
    const direction = entry.first('CdtDbtInd') === 'CRDT' ? 'in' : 'out';
    const other = `RltdPties/${direction === 'in' ? 'Dbtr' : 'Cdtr'}`;
    for (const { transfer, amount } of this.sharesOf(entry, transfers)) {
      addLine(this.period, {
        ...booked,
        direction,
        amount,
        party: transfer.first(`${other}/Nm`, `${other}/Pty/Nm`),
        partyAccount: transfer.first(`${other}Acct/Id/IBAN`, `${other}Acct/Id/Othr/Id`),
        purpose:
          transfer.first('RmtInf/Ustrd', 'RmtInf/Strd/CdtrRefInf/Ref', 'AddtlTxInf') ||
          entry.first('AddtlNtryInf'),
        reference: transfer.first('Refs/AcctSvcrRef') || entry.first('AcctSvcrRef', 'NtryRef'),
      });
    }
  }

  /** A bank may book several transfers as one entry. Each is a line of its own, if their sums make up the entry's. */
  private sharesOf(entry: Fields, transfers: Fields[]): { transfer: Fields; amount: bigint }[] {
    const whole = this.sumOf(entry.first('Amt'));
    if (transfers.length < 2) return [{ transfer: transfers[0] ?? new Fields(''), amount: whole }];
    const shares = transfers.map((transfer) => ({
      transfer,
      amount: this.sumOf(transfer.first('Amt', 'AmtDtls/TxAmt/Amt') || '0'),
    }));
    const addsUp = sum(shares.map(({ amount }) => amount)) === whole;
    return addsUp ? shares : [{ transfer: new Fields(''), amount: whole }];
  }

  private sumOf(text: string): bigint {
    return readPlainSum(text, this.holder.scale, this.place);
  }
}

/** Reads an ISO 20022 CAMT.053 file, which may hold several statements, of several accounts. */
export function readCamt(file: Uint8Array, holder: Holder, progress: Progress): Statement {
  const listener = new CamtListener(holder);
  const parser = parserFor(listener);
  try {
    for (const piece of textOf(file, progress, 'utf-8')) parser.write(piece);
    parser.end();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw unreadable({
      ru: 'XML-файл повреждён или оборван. Выгрузите выписку из банка заново.',
      en: 'The XML file is damaged or cut short. Download the statement from the bank again.',
    });
  }
  if (listener.hasStatement) return listener.statement;
  throw unreadable({
    ru: 'Это не выписка: в XML-файле нет раздела «Stmt» формата CAMT.053',
    en: 'This is not a statement: the XML file has no CAMT.053 “Stmt” section',
  });
}
