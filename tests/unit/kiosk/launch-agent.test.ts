import { XMLParser } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { launchAgent } from '#main/kiosk/launch-agent';
import { withAddressJoined } from '../../../scripts/setup/electron.mjs';

test('launchd reads back each argument as it was given', () => {
  const command = ['/Applications/Обмен.app/Obmen', '--kiosk', '--data', '/Users/a & b/<hall>'];
  expect(new XMLParser().parse(launchAgent(command)).plist.dict.array.string).toEqual(command);
});

test('the launchers hand Electron no address as an argument of its own', () => {
  const joined = ['--api=https://office.example.com', '--kiosk'];
  expect(withAddressJoined(['--api', 'https://office.example.com', '--kiosk'])).toEqual(joined);
  expect(withAddressJoined(joined)).toEqual(joined);
});
