import { expect, onTestFinished, test } from 'vitest';
import { jobs } from '#server/wiring/jobs';
import { signUp } from './support/accounts';
import { tinyPng as png } from './support/documents';
import { openOffice } from './support/office';
import { listenForMail } from './support/smtp';

const picture = png.toString('base64');
const LOGO = { screen: picture, icon: picture, paper: picture };

test("the office's look and address reach customers, links and letters, and can be taken back", async () => {
  const [office, smtp] = await Promise.all([openOffice(), listenForMail()]);
  onTestFinished(smtp.stop);
  const { manager, guest, customer } = office;
  const shown = async () => (await guest.call('calculator.settings')).office;
  const plain = await shown();

  await manager.call('office.changeSettings', {
    body: { accent: '0A7D55', publicAddress: 'Obmen.Example/' },
  });
  const logo = await manager.call('office.setLogo', { body: LOGO });
  expect(await shown()).toMatchObject({
    logo,
    palette: { accent: { light: '#0a7d55' } },
    publicAddress: 'https://obmen.example',
  });
  const icon = await guest.call('look.icon');
  expect([icon.type, png.equals(icon.bytes)]).toEqual(['image/png', true]);
  expect((await customer.call('loyalty.referral')).link).toMatch(
    /^https:\/\/obmen\.example\/register\?ref=\w+$/,
  );

  await manager.call('office.setMailServer', { body: smtp.settings });
  await signUp(office);
  await jobs['due letters'].run(office.service);
  const { text, html, attachments } = smtp.letters.at(-1)!;
  expect(text).toMatch(/https:\/\/obmen\.example\/verify\/[\da-f-]{36}/);
  expect(html).toContain('background:#0a7d55');
  expect(html).toContain(`src="cid:${attachments[0]!.contentId!.slice(1, -1)}"`);

  await manager.call('office.changeSettings', { body: { accent: '', publicAddress: '' } });
  await manager.call('office.removeLogo');
  expect(await shown()).toEqual(plain);
  expect((await guest.call('look.icon')).type).toBe('image/svg+xml');
  expect(await guest.refusal('look.logo', { params: { use: 'screen' } })).toMatchObject({ status: 404 });
});

test('a logo is judged by its content', async () => {
  const { manager } = await openOffice();
  const huge = Buffer.from(png);
  huge.writeUInt32BE(20_000, 16);
  for (const bytes of [Buffer.from('<svg onload="alert(1)"/>'), png.subarray(0, -5), huge]) {
    const refusal = await manager.refusal('office.setLogo', {
      body: { ...LOGO, icon: bytes.toString('base64') },
    });
    expect(refusal).toMatchObject({ status: 400, fields: { icon: [expect.any(String)] } });
  }
});
