export const ACCOUNT = '40702810200000000001';
export const COLUMNS = {
  titles: { date: 'Дата', amount: 'Сумма', party: 'Плательщик', purpose: 'Назначение' },
};

const LINES_A_DAY = 300;
const DAY_MS = 86_400_000;

export interface Line {
  number: number;
  day: string;
  amount: string;
  payer: string;
  payerAccount: string;
  purpose: string;
}

/** Money in, up to yesterday. Every third sum is a round one that others of its day have too. */
export function linesOf(count: number): Line[] {
  return Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    day: new Date(Date.now() - Math.ceil((count - index) / LINES_A_DAY) * DAY_MS).toISOString().slice(0, 10),
    amount: (index % 3 === 0 ? 1000 * (1 + (index % 20)) : 500 + ((index * 7919) % 9_000_000) / 100).toFixed(
      2,
    ),
    payer: `Общество с ограниченной ответственностью «Плательщик ${index % 5000}»`,
    payerAccount: `40702810${String(index % 5000).padStart(12, '0')}`,
    purpose: `Оплата по договору № ${index + 1} за услуги, согласно выставленному счёту. НДС не облагается.`,
  }));
}

const dotted = (day: string) => day.split('-').toReversed().join('.');

function csv(lines: Line[]) {
  const rows = lines.map(({ day, amount, payer, purpose }) =>
    [dotted(day), amount.replace('.', ','), payer, purpose].join(';'),
  );
  return [Object.values(COLUMNS.titles).join(';'), ...rows].join('\r\n');
}

function oneC(lines: Line[]) {
  const documents = lines.map(({ number, day, amount, payer, payerAccount, purpose }) =>
    [
      'СекцияДокумент=Платежное поручение',
      `Номер=${number}`,
      `Дата=${dotted(day)}`,
      `Сумма=${amount}`,
      `ПлательщикСчет=${payerAccount}`,
      `Плательщик1=${payer}`,
      'ПлательщикИНН=7700000000',
      'ПлательщикБИК=044525000',
      `ПолучательСчет=${ACCOUNT}`,
      'Получатель1=Обмен',
      `ДатаПоступило=${dotted(day)}`,
      `НазначениеПлатежа=${purpose}`,
      'КонецДокумента',
    ].join('\r\n'),
  );
  return ['1CClientBankExchange', `РасчСчет=${ACCOUNT}`, ...documents, 'КонецФайла'].join('\r\n');
}

function camt(lines: Line[]) {
  const entries = lines.map(
    ({ number, day, amount, payer, payerAccount, purpose }) => `
      <Ntry>
        <Amt Ccy="RUB">${amount}</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>BOOK</Sts>
        <BookgDt><Dt>${day}</Dt></BookgDt><ValDt><Dt>${day}</Dt></ValDt>
        <AcctSvcrRef>BANK-REFERENCE-${number}</AcctSvcrRef>
        <NtryDtls><TxDtls>
          <RltdPties>
            <Dbtr><Nm>${payer}</Nm></Dbtr>
            <DbtrAcct><Id><Othr><Id>${payerAccount}</Id></Othr></Id></DbtrAcct>
          </RltdPties>
          <RmtInf><Ustrd>${purpose}</Ustrd></RmtInf>
        </TxDtls></NtryDtls>
      </Ntry>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
    <Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><BkToCstmrStmt><Stmt>
      <Acct><Id><Othr><Id>${ACCOUNT}</Id></Othr></Id><Ccy>RUB</Ccy></Acct>${entries.join('')}
    </Stmt></BkToCstmrStmt></Document>`;
}

export const formats = { CSV: csv, '1C': oneC, 'CAMT.053': camt };
