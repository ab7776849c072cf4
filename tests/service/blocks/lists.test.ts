import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { writeEdition } from '#server/blocks/lists';
import { CARD, place, receive, TRON_ADDRESS } from '../support/claims';
import { openOffice } from '../support/office';

const BITCOIN = 'bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4';
const ETHEREUM = '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed';

/** Invented people, in the form of OFAC's files. */
const sdn = (number: number, name: string, type: string, remarks: string) =>
  `${number},"${name}",${type},"CYBER2] [SDGT",${'-0- ,'.repeat(7)}${remarks}\r\n`;
const remarks = `DOB 01 Jan 1980; Passport 751234567 (Russia) expires 01 Jan 2030; Email Address kotov@example.org; Digital Currency Address - XBT ${BITCOIN}; POB ${'x'.repeat(765)}; alt. Digital Currency Address - ETH ${ETHEREUM}; Digital Currency Address - USDT ${TRON_ADDRESS}.`;
const SDN = `${sdn(7, 'KOTOV, Oleg Ivanovich', '"individual"', `"${remarks.slice(0, 1000)}"`)}${sdn(8, 'BLUE GULL', '"vessel"', '-0- ')}\x1a`;
const ALT = '7,21,"aka","KATOU, Aleh",-0- \r\n\x1a';
const COMMENTS = `7,"${remarks.slice(1000)}"\r\n\x1a`;

async function importer() {
  const office = await openOffice();
  const upload = (file: string | Uint8Array, revision?: number) => ({
    query: { name: 'Partners', revision },
    file: typeof file === 'string' ? Buffer.from(file) : file,
  });
  return { office, manager: office.manager, upload };
}

test('a list is read as people and OFAC save it', async () => {
  const { manager, upload } = await importer();
  const read = async (file: string | Uint8Array) => {
    const { sample, problems } = await manager.call('office.previewBlockList', upload(file));
    return [...sample.map(({ value }) => value), ...problems.map(({ row }) => row)];
  };
  expect(
    await read(`\ufeffWallets\r\n\r\n# old\r\n${BITCOIN.toUpperCase()}\r\n${ETHEREUM.toLowerCase()}\r\n`),
  ).toEqual([BITCOIN, ETHEREUM]);
  expect(
    await read(`2200 0000 0000 0004, stolen\n${BITCOIN} mixer\nCards\n2200000000000005\n8 916 123-45-67`),
  ).toEqual([CARD, BITCOIN, '+79161234567', 3, 4]);

  const rows = [
    ['Стоп-лист за май'],
    ['№', 'Фамилия', 'Имя', 'Серия', 'Номер', 'Номер карты', 'Причина'],
    ['1', 'Котов', 'Олег', '4510', '123456', CARD, 'Обман'],
  ];
  const person = ['Котов Олег', '4510 123456', CARD];
  for (const separator of [';', ',', '\t'])
    expect(await read(rows.map((row) => row.join(separator)).join('\n'))).toEqual(person);
  expect(
    await read(await writeXlsxFile([...rows, [null, null, null, null, null, 4276380012345670]]).toBuffer()),
  ).toEqual([...person, 4]);

  expect(await read('Паспорт;Причина\n4510123456.0;Обман\n4,51012E+09;Обман')).toEqual(['4510123456', 3]);

  expect(await read(SDN)).toEqual(['KOTOV, Oleg Ivanovich', '751234567', 'kotov@example.org', BITCOIN, 1]);
  expect(
    await manager.call('office.previewBlockList', upload([ALT, SDN, COMMENTS].join('\n'))),
  ).toMatchObject({
    format: 'ofac',
    counts: { name: 2, document: 1, email: 1, bitcoin: 1, ethereum: 1, tron: 1 },
    skipped: 0,
  });
  for (const file of ['', 'Nothing here', 'Card\n123'])
    expect((await manager.refusal('office.importBlockList', upload(file))).fields).toHaveProperty('file');
});

test('an edition replaces the one before, keeps what was decided, and stops claims under way', async () => {
  const { office, manager, upload } = await importer();
  const found = async (search: string) => (await manager.call('office.blocks', { query: { search } })).count;
  const claim = await place(office.guest, { payout: { account: CARD, holder: 'Олег Котов' } });
  const { params } = claim;
  await receive(office, claim);
  const others = Array.from({ length: 1100 }, (_, n) => `,user${n}@example.org`).join('\n');
  await manager.call('office.importBlockList', upload(`Name,Address\nOleg Kotof,${BITCOIN}\n${others}`, 0));
  expect((await manager.call('desk.claim', { params })).status).toBe('verification');
  const [match] = await manager.call('desk.claimMatches', { params });
  await manager.call('desk.decideMatch', { body: { ticket: match!.ticket, verdict: 'other_person' } });

  const edition = `Name,Address\nOleg Kotof,${ETHEREUM}\n${others}`;
  expect((await manager.refusal('office.importBlockList', upload(edition, 0))).code).toBe('preview_outdated');
  const { revision, ...preview } = await manager.call('office.previewBlockList', upload(edition));
  expect(preview).toMatchObject({ added: 1, removed: 1, kept: 1101 });
  await manager.call('office.importBlockList', upload(edition, revision));
  expect((await manager.call('office.importBlockList', upload(edition, revision))).added).toBe(0);
  expect([await found(BITCOIN), await found(ETHEREUM), await found('Котов Олег')]).toEqual([0, 1, 1]);
  expect(await manager.call('desk.claimMatches', { params })).toEqual([]);

  await manager.call('office.addBlock', { body: { kind: 'ethereum', value: ETHEREUM, reason: 'Our own' } });
  const [list] = (await manager.call('office.blockLists')).results;
  expect(list).toMatchObject({ name: 'Partners', count: 1102, whole: true });
  await manager.call('office.removeBlockList', { params: { id: list!.id } });
  expect([await found(ETHEREUM), await found('Котов Олег'), await found('user7@example.org')]).toEqual([
    1, 0, 0,
  ]);
});

test('an import that is cut short says so, already holds money back, and is finished by sending the file again', async () => {
  const { office, manager, upload } = await importer();
  const { cashier, service } = office;
  const claim = await place(office.guest);
  const { params } = claim;
  const payer = { account: TRON_ADDRESS };
  await cashier.call('desk.receive', { params, body: { amount: claim.give, reference: 'r-1', payer } });

  const file = Buffer.from(`${CARD}\n${TRON_ADDRESS}`);
  const { edition } = await service.tasks.run('prepare block list', {
    name: 'Partners',
    file,
    language: 'en',
  });
  const broken = { ...edition, additions: [...edition.additions, new Uint8Array()] };
  const done = { actorId: 1, details: { count: 2, added: 2, removed: 0 } };
  await expect(writeEdition(service, broken, done)).rejects.toThrow(/deserialize/);
  const lists = async () => (await manager.call('office.blockLists')).results;
  expect(await lists()).toMatchObject([{ whole: false }]);
  expect((await cashier.refusal('desk.payOut', { params, body: { reference: 'r-2' } })).code).toBe('blocked');

  office.pass(1);
  await manager.call('office.importBlockList', upload(file));
  expect(await lists()).toMatchObject([{ whole: true, count: 2 }]);
  expect((await manager.call('office.blockFlags')).count).toBe(1);
  const approval = { params, body: { note: 'Seen' } };
  const { ticket } = (await cashier.call('desk.claimMatches', { params })).find((match) => match.holdsMoney)!;
  await manager.call('office.releaseMatch', { body: { ticket, reason: 'An exchange' } });
  // The payee's card is still on the list.
  expect((await cashier.refusal('desk.approveCheck', approval)).code).toBe('blocked');
});
