import { version } from '../package.json';
import { keyPlaceOf } from './commands/key-place';
import { readOptions, usage, type Options } from './commands/options';
import { serve } from './commands/serve';
import { unlock } from './commands/unlock';
import { backup, manager, move, restore } from './commands/upkeep';
import { parent } from './parent';
import { Refusal } from './refusal';

const commands = new Map<string, (options: Options) => Promise<string | void>>(
  Object.entries({ serve, manager, backup, restore, unlock, move }),
);

async function main(): Promise<string | void> {
  const options = readOptions(process.argv.slice(2));
  if (options.help) return usage;
  if (options.version) return version;
  const command = commands.get(options.command);
  if (!command) throw new Error(`There is no command "${options.command}". See --help.`);
  return command({ ...options, ...keyPlaceOf(options) });
}

function explain(error: Error & { code?: string }): string {
  if (error instanceof Refusal) return error.summary.en;
  // A refused connection to a name with several addresses has a code and no message.
  return error.message || String(error.code);
}

// Whoever started the service may have closed its end of the pipes, which is no reason to stop.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

main().then(
  (said) => process.stdout.write(said ? `${said}\n` : '', () => process.exit(0)),
  (error: Error) => {
    const problem = error instanceof Refusal ? error.summary : undefined;
    parent?.postMessage({ type: 'failed', message: explain(error), problem });
    process.stderr.write(`obmen: ${explain(error)}\n`, () => process.exit(1));
  },
);
