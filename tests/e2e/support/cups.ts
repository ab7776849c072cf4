import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';

const POINTS_PER_MM = 72 / 25.4;

async function run(program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args)).stdout;
}

export interface Driver {
  widthMm: number;
  heightMm: number;
  /** What the head cannot reach on either side. */
  marginMm: number;
  takesAnySize: boolean;
}

/** A driver that hands the printer a PDF, so that the test can read what CUPS made of the job. */
function ppdOf({ widthMm, heightMm, marginMm, takesAnySize }: Driver) {
  const [width, height, margin] = [widthMm, heightMm, marginMm].map((mm) => mm * POINTS_PER_MM) as [
    number,
    number,
    number,
  ];
  const choice = (option: string) => `*OpenUI *${option}: PickOne
*Default${option}: Roll
*${option} Roll: "<</PageSize[${width} ${height}]>>setpagedevice"
*CloseUI: *${option}`;
  const anySize = `*HWMargins: ${margin} 0 ${margin} 0
*CustomPageSize True: "pop pop pop <</PageSize[5 -2 roll]>>setpagedevice"
*ParamCustomPageSize Width: 1 points 72 ${width + 1}
*ParamCustomPageSize Height: 2 points 72 9000`;
  return `*PPD-Adobe: "4.3"
*NickName: "Till roll"
*cupsFilter2: "application/vnd.cups-pdf application/pdf 0 -"
*DefaultResolution: 203dpi
${choice('PageSize')}
${choice('PageRegion')}
*DefaultImageableArea: Roll
*ImageableArea Roll: "${margin} 0 ${width - margin} ${height}"
*DefaultPaperDimension: Roll
*PaperDimension Roll: "${width} ${height}"
${takesAnySize ? anySize : ''}
`;
}

/** What is on the paper. Sizes are in millimetres, and codes are scanned at a thermal head's 203 dots an inch. */
async function readBack(file: string) {
  const boxes = await run('pdftotext', '-bbox', file, '-');
  const all = (name: string) =>
    [...boxes.matchAll(new RegExp(` ${name}="([-\\d.]+)"`, 'g'))].map(
      ([, points]) => Number(points) / POINTS_PER_MM,
    );
  await run('pdftoppm', '-r', '203', '-gray', '-png', '-singlefile', file, file);
  const scanned = await run('zbarimg', '--quiet', '--raw', '--nodbus', `${file}.png`).catch((error) => {
    const foundNone = error.code === 4;
    if (foundNone) return '';
    throw error;
  });
  return {
    picture: `${file}.png`,
    text: (await run('pdftotext', '-layout', file, '-')).replace(/[^\S\n]+/g, ' '),
    codes: scanned.split('\n').filter(Boolean),
    pages: all('width').map((width, page) => [width, all('height')[page]!].map(Math.round)),
    left: Math.min(...all('xMin')),
    right: Math.max(...all('xMax')),
  };
}

/** A CUPS scheduler of the test's own, on a socket in its own folder. Its queues print to a port on loopback. */
export async function startCups() {
  const folder = mkdtempSync(path.join(tmpdir(), 'obmen-cups-'));
  // Under root, CUPS runs its filters as another user.
  chmodSync(folder, 0o755);
  const at = (name: string) => path.join(folder, name);
  const socket = at('cups.sock');
  const folders = ['ServerRoot', 'RequestRoot', 'CacheDir', 'StateDir', 'TempDir'];
  for (const name of folders) mkdirSync(at(name));
  chmodSync(at('TempDir'), 0o1777);
  const places = [...folders, 'AccessLog', 'ErrorLog', 'PageLog', 'Printcap'];
  writeFileSync(at('files.conf'), places.map((name) => `${name} ${at(name)}\n`).join(''));
  const openPolicy = '<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>';
  writeFileSync(at('cupsd.conf'), `Listen ${socket}\nBrowsing No\n${openPolicy}\n`);

  const jobs: Buffer[] = [];
  const printer = createServer((job) => void buffer(job).then((bytes) => jobs.push(bytes)));
  await once(printer.listen(0, '127.0.0.1'), 'listening');
  const device = `socket://127.0.0.1:${(printer.address() as AddressInfo).port}/?snmp=false&waiteof=false`;
  const cupsd = spawn('/usr/sbin/cupsd', ['-f', '-c', at('cupsd.conf'), '-s', at('files.conf')], {
    stdio: 'inherit',
  });
  const ended = once(cupsd, 'exit');
  let taken = 0;

  return {
    /** Makes it the only scheduler that an app knows. */
    env: { CUPS_SERVER: socket },
    async addQueue(name: string, driver: Driver) {
      await expect.poll(() => existsSync(socket)).toBe(true);
      writeFileSync(at(`${name}.ppd`), ppdOf(driver));
      await run('/usr/sbin/lpadmin', '-h', socket, '-p', name, '-v', device, '-P', at(`${name}.ppd`), '-E');
    },
    async nextPaper() {
      await expect.poll(() => jobs.length, { timeout: 30_000 }).toBeGreaterThan(taken);
      const file = at(`paper-${taken}.pdf`);
      writeFileSync(file, jobs[taken++]!);
      return readBack(file);
    },
    async stop() {
      cupsd.kill();
      await ended;
      printer.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
