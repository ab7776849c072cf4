import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

// The compiler takes any name for a class of a style sheet.
test('every class that a component names is in its style sheet', () => {
  const components = readdirSync('renderer', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.tsx'))
    .map((name) => join('renderer', name));
  const missing = components.flatMap((file) => {
    const code = readFileSync(file, 'utf8');
    const sheet = /^import styles from '(.+)';$/m.exec(code)?.[1];
    const classes: string[] = sheet
      ? (readFileSync(join(dirname(file), sheet), 'utf8').match(/(?<=\.)\w+/g) ?? [])
      : [];
    const named = code.match(/(?<=\bstyles\.)\w+/g) ?? [];
    return named.filter((name) => sheet && !classes.includes(name)).map((name) => `${file}: ${name}`);
  });
  expect(missing).toEqual([]);
});
