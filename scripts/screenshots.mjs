import { handOver, scriptOf } from './setup/commands.mjs';

// npm run screenshots -- [PATTERN], where the pattern picks among names such as `1024x768-en-dark/desk-deal`.
process.env.OBMEN_SCREENS = process.argv[2] ?? '';
process.env.OBMEN_SHOTS ??= 'screenshots';
handOver(process.execPath, [scriptOf('playwright'), 'test', '--config', 'tests/screenshots']);
