import transliterate from '@sindresorhus/transliterate';
import { sum, toDecimal } from '#shared/money/amount';
import type { Time } from '../../clock';

export interface Party {
  /** As `sepaName` gives it. */
  name: string;
  iban: string;
}

export interface Batch {
  /** A bank that has had a file with this id can refuse it as a repeat. */
  id: string;
  createdAt: Time;
  day: string;
  /** By ISO 4217. */
  currency: string;
  scale: number;
  payer: Party;
  orders: { reference: string; amount: bigint; payee: Party }[];
}

const NAME_LENGTH = 70;

/** In the Latin letters and few signs that every SEPA bank takes. None of them needs escaping in XML. */
export function sepaName(name: string): string {
  return transliterate(name)
    .replaceAll(/[^A-Za-z\d/?:().,'+-]+/g, ' ')
    .trim()
    .slice(0, NAME_LENGTH);
}

/** ISO 20022 pain.001.001.09. The bank is asked to book each order by itself, so that each gets its line in the statement. */
export function pain001({ id, createdAt, day, currency, scale, payer, orders }: Batch): string {
  const total = sum(orders.map(({ amount }) => amount));
  const totals = `<NbOfTxs>${orders.length}</NbOfTxs><CtrlSum>${toDecimal(total, scale)}</CtrlSum>`;
  const isSepa = currency === 'EUR';
  const transfers = orders.map(
    ({ reference, amount, payee }) => `
      <CdtTrfTxInf>
        <PmtId><EndToEndId>${reference}</EndToEndId></PmtId>
        <Amt><InstdAmt Ccy="${currency}">${toDecimal(amount, scale)}</InstdAmt></Amt>
        <Cdtr><Nm>${payee.name}</Nm></Cdtr>
        <CdtrAcct><Id><IBAN>${payee.iban}</IBAN></Id></CdtrAcct>
        <RmtInf><Ustrd>${reference}</Ustrd></RmtInf>
      </CdtTrfTxInf>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:pain.001.001.09">
  <CstmrCdtTrfInitn>
    <GrpHdr>
      <MsgId>${id}</MsgId>
      <CreDtTm>${createdAt}</CreDtTm>
      ${totals}
      <InitgPty><Nm>${payer.name}</Nm></InitgPty>
    </GrpHdr>
    <PmtInf>
      <PmtInfId>${id}</PmtInfId>
      <PmtMtd>TRF</PmtMtd>
      <BtchBookg>false</BtchBookg>
      ${totals}${isSepa ? '<PmtTpInf><SvcLvl><Cd>SEPA</Cd></SvcLvl></PmtTpInf>' : ''}
      <ReqdExctnDt><Dt>${day}</Dt></ReqdExctnDt>
      <Dbtr><Nm>${payer.name}</Nm></Dbtr>
      <DbtrAcct><Id><IBAN>${payer.iban}</IBAN></Id></DbtrAcct>
      <DbtrAgt><FinInstnId><Othr><Id>NOTPROVIDED</Id></Othr></FinInstnId></DbtrAgt>
      <ChrgBr>${isSepa ? 'SLEV' : 'DEBT'}</ChrgBr>${transfers.join('')}
    </PmtInf>
  </CstmrCdtTrfInitn>
</Document>
`;
}
