import { app, dialog } from 'electron';
import { readBuiltIn } from './config/built-in';
import { type Configuration, readConfiguration } from './config/configuration';
import { readFlags, usage } from './config/flags';
import { exitEarly, prepareEarlyExit } from './early-exit';
import { launch } from './launch';
import { messageOf } from './log';
import { commandIn, commandUsage, runCommand } from './service/commands';
import { startFlags } from './updates/restart';

function print(text: string): Promise<never> {
  return new Promise(() => process.stdout.write(`${text}\n`, () => exitEarly(0)));
}

const args = process.argv.slice(1);
const command = commandIn(args, !app.isPackaged);

async function main(): Promise<void> {
  const flags = command ? readFlags(args) : startFlags(args);
  // Asking for the default folder makes it, which fails for a service's user with no home.
  const configure = (): Configuration =>
    readConfiguration(flags, flags.data ?? app.getPath('userData'), readBuiltIn(app.getAppPath()));
  if (command) {
    prepareEarlyExit();
    await runCommand(app.getAppPath(), command, configure().data);
  } else if (flags.help) await print(`${usage}\n\n${commandUsage}`);
  else if (flags.version) await print(app.getVersion());
  else await launch(configure());
}

const running = main().catch((error: unknown) => {
  process.stderr.write(`${messageOf(error)}\n`);
  // An installed app that was opened by its icon has no terminal to show the message.
  if (app.isPackaged && !process.stderr.isTTY && process.platform !== 'linux') {
    dialog.showErrorBox(app.name, messageOf(error));
  }
  exitEarly(1);
});
// Chromium, which needs a display, does not start while this module waits.
if (command || args.includes('--help') || args.includes('--version')) await running;
