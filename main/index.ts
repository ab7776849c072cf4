import { app, dialog } from 'electron';
import { readConfiguration } from './config/configuration';
import { readFlags, usage } from './config/flags';
import { launch } from './launch';
import { messageOf } from './log';

function print(text: string): void {
  process.stdout.write(`${text}\n`, () => app.exit());
}

async function main(): Promise<void> {
  const flags = readFlags(process.argv.slice(1));
  if (flags.help) print(usage);
  else if (flags.version) print(app.getVersion());
  else await launch(readConfiguration(flags, app.getPath('userData')));
}

main().catch((error: unknown) => {
  process.stderr.write(`${messageOf(error)}\n`);
  // An installed app that was opened by its icon has no terminal to show the message.
  if (app.isPackaged && !process.stderr.isTTY && process.platform !== 'linux') {
    dialog.showErrorBox(app.name, messageOf(error));
  }
  app.exit(1);
});
