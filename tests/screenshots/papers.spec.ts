import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '../e2e/support/fixtures';
import { open } from '../e2e/support/screens';
import { languages } from './looks';

const wanted = new RegExp(process.env.OBMEN_SCREENS ?? '');

for (const language of languages) {
  for (const paperMm of [80, 58] as const) {
    const name = `papers-${paperMm}mm-${language}`;
    test(`a shift's ${name} come out as PDF`, async ({ launch, office }) => {
      test.skip(!wanted.test(name), 'No screen matches');
      const opening = { body: { tillId: 1, counts: [] } };
      const params = { id: (await office.call('desk.openShift', opening, 'manager')).id };
      const app = await launch({ office });
      await app.signIn('manager');
      await app.front('/front-api/app/preferences', { language });
      await app.front('/front-api/printing/configure', { output: 'folder', deviceName: '', paperMm });
      await app.goto('/desk/deal');
      await app.page.locator('input[name=give]').waitFor();

      const customer = { name: 'A customer with a long name', document: 'Passport 0000 123456' };
      const deal = {
        from: 'CASHUSD',
        to: 'CASHRUB',
        give: '12000',
        get: '1098900',
        tendered: '12100',
        customer,
      };
      const { receipt } = await app.call('desk.deal', { body: deal });
      await app.call('desk.reverseDeal', {
        params: { id: receipt.deal!.id },
        body: { reason: 'A wrong sum' },
      });
      await app.call('desk.moveCash', {
        body: { kind: 'collection', currency: 'CASHEUR', amount: '5000', party: 'A courier' },
      });

      const folder = path.join(app.data, 'printouts');
      const printed = (count: number) =>
        expect(() => expect(readdirSync(folder)).toHaveLength(count)).toPass();
      const printReport = async () => {
        await open(app.page, `/desk/shifts/${params.id}`);
        await app.page.keyboard.press('KeyP');
      };
      await printReport();
      await printed(4);
      const counts = [{ currency: 'CASHRUB', amount: '1999500' }];
      await app.call('desk.closeShift', { params, body: { counts, note: 'Wrong change' } });
      await printReport();
      await printed(5);
      await app.stop();
      cpSync(folder, path.join(process.env.OBMEN_SHOTS ?? test.info().outputDir, name), { recursive: true });
    });
  }
}
