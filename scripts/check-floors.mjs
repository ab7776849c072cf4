// Fails if a feature imports from its own floor or a higher one. The floors are those that docs/architecture.md shows.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseSync, Visitor } from 'vite';

const MANUAL = 'docs/architecture.md';

/**
 * The folder or top-level file of `tree` that `file` belongs to, or undefined if it lies outside.
 * @param {string} tree @param {string} file
 */
function featureOf(tree, file) {
  const [top, ...rest] = path.relative(tree, file).split(path.sep);
  if (top === '..') return undefined;
  return (top === 'features' ? rest[0] : top)?.replace(/\..*/, '');
}

/** Every module that a file names, for types too. @param {string} file */
function importsOf(file) {
  /** @type {string[]} */
  const names = [];
  /** @param {unknown} source */
  const note = (source) => void names.push(String(Object(source).value));
  new Visitor({
    ImportDeclaration: (node) => note(node.source),
    ImportExpression: (node) => note(node.source),
    ExportAllDeclaration: (node) => note(node.source),
    ExportNamedDeclaration: (node) => note(node.source),
    TSImportType: (node) => note(node.source),
    TSModuleDeclaration: (node) => note(node.id),
  }).visit(parseSync(file, readFileSync(file, 'utf8')).program);
  return names
    .filter((name) => /^[.#]/.test(name))
    .map((name) => (name.startsWith('#') ? name.slice(1) : path.join(path.dirname(file), name)));
}

/** @param {string} tree @param {string[][]} floors from the top */
function problemsIn(tree, floors) {
  const depths = new Map(floors.flatMap((features, depth) => features.map((name) => [name, depth])));
  const files = readdirSync(tree, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => path.join(tree, name));
  const features = new Set(files.map((file) => featureOf(tree, file) ?? ''));
  const problems = [
    ...[...features].filter((name) => !depths.has(name)).map((name) => `${tree}: ${name} is on no floor`),
    ...[...depths.keys()]
      .filter((name) => !features.has(name))
      .map((name) => `${tree}: ${name} does not exist`),
  ];
  for (const file of files) {
    const own = featureOf(tree, file) ?? '';
    for (const module of importsOf(file)) {
      const other = featureOf(tree, module) ?? own;
      if (other !== own && Number(depths.get(other)) <= Number(depths.get(own)))
        problems.push(`${file} imports ${module}, but ${other} is not below ${own}`);
    }
  }
  return problems;
}

const blocks = readFileSync(MANUAL, 'utf8').matchAll(/^```floors (\w+)\r?\n([^`]+)/gm);
const problems = [...blocks].flatMap(([, tree = '', lines = '']) =>
  problemsIn(
    tree,
    lines
      .trim()
      .split('\n')
      .map((line) => line.trim().split(', ')),
  ),
);
if (problems.length > 0) {
  console.error(`${problems.join('\n')}\nThe floors are in ${MANUAL}.`);
  process.exitCode = 1;
}
