import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readTable } from '#server/sheets/read';
import { Progress } from '#server/tasks/progress';

async function rowsIn(file: Uint8Array) {
  const isHeader = (cells) => cells[0].text === 'Из';
  const table = await readTable(file, { isHeader, maxRows: 10_000, progress: new Progress() });
  return table!.rows.map(({ number, cells }) => [number, ...cells.map(({ text }) => text)]);
}

/** A workbook in the markup that Excel uses, with a row for each of `strings` and then `rows`. */
function workbook(strings: string[], rows = '') {
  const kind = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const listed = strings.map((_, at) => `<row r="${at + 1}"><c r="A${at + 1}" t="s"><v>${at}</v></c></row>`);
  const parts = {
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${listed.join('')}${rows}</sheetData></worksheet>`,
    'xl/workbook.xml': '<workbook><sheets><sheet name="Лист1" sheetId="1" r:id="rId1"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': `<Relationships>
      <Relationship Id="rId3" Type="${kind}/styles" Target="styles.xml"/>
      <Relationship Id="rId1" Type="${kind}/worksheet" Target="/xl/worksheets/sheet1.xml"/>
      <Relationship Id="rId4" Type="${kind}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((xml) => `<si>${xml}</si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet>
      <numFmts><numFmt numFmtId="164" formatCode="#,##0.00\\ [$USD];[Red]\\-#,##0.00\\ &quot;days&quot;"/></numFmts>
      <cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="10"/><xf numFmtId="164"/><xf numFmtId="16"/></cellXfs></styleSheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

// Saved by LibreOffice 7.4: a hidden sheet of old rates, then a title, formulas, formats and a half-bold word.
test("LibreOffice's workbook is read as it is seen, without its hidden sheet", async () => {
  expect(await rowsIn(readFileSync(new URL('libreoffice.xlsx', import.meta.url)))).toEqual([
    [4, 'USDT', 'RUB', '92.505', '1.1%', '0.3', '50000', 'false'],
  ]);
});

test.each([
  ['<c r="A2"><v>92.504999999999995</v></c>', '92.505'],
  ['<c r="A2"><v>1.5384600000000001E-5</v></c>', '0.0000153846'],
  ['<c r="A2" s="1"><v>1.4999999999999999E-2</v></c>', '1.5%'],
  ['<c r="A2" s="2"><f t="shared" si="0">B2*2</f><v>185</v></c>', '185'],
  ['<c r="A2" s="3"><v>46143</v></c>', '2026-05-01'],
  ['<c r="A2" t="str"><f>"R"&amp;"UB"</f><v>RUB</v></c>', 'RUB'],
  ['<c r="A2" t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
])("Excel's %s reads as %s", async (cell, text) => {
  const file = workbook(['<t>Из</t>'], `<row r="2">${cell}<c r="B2" s="1"/></row><row r="3" s="1"/>`);
  expect(await rowsIn(file)).toEqual([[2, text]]);
});

test('no letter or entity is lost where a long part is cut into pieces', async () => {
  const texts = Array.from({ length: 6000 }, (_, index) => `Строка №${index} & «ещё»`);
  const file = workbook(['Из', ...texts].map((text) => `<t>${text.replace('&', '&amp;')}</t>`));
  expect((await rowsIn(file)).map(([, text]) => text)).toEqual(texts);
});
