import { crc32, deflateSync } from 'node:zlib';

function chunk(name: string, data: Buffer) {
  const named = Buffer.concat([Buffer.from(name), data]);
  const framed = Buffer.concat([Buffer.alloc(4), named, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(named), framed.length - 4);
  return framed;
}

function greySquare(side: number) {
  const row = Buffer.from([0, ...Array<number>(side).fill(150)]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.from([0, 0, 0, side, 0, 0, 0, side, 8, 0, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.alloc(row.length * side, row))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export const png = greySquare(200);
/** Small enough for a logo. */
export const tinyPng = greySquare(16);

/** The header alone: enough to be recognised, not to be drawn. */
export const jpeg = Buffer.from('ffd8ffe000104a46494600010100000100010000ffd9', 'hex');

/** One page with a blue box and a line of text. */
export const pdf = Buffer.from(`%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 300 200] /Contents 4 0 R
/Resources <</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>>>>>>>> endobj
4 0 obj <</Length 65>> stream
0 0 1 rg 100 60 100 80 re f BT /F 18 Tf 20 165 Td (Sample) Tj ET
endstream endobj
trailer <</Root 1 0 R>>
%%EOF
`);
