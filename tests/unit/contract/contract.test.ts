import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openApiDocument } from '#server/http/openapi';

const releases = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.json.gz'));
const documentOf = (name: string) =>
  JSON.parse(String(gunzipSync(readFileSync(join(import.meta.dirname, name)))));

const choicesOf = (schema: any): any[] =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ??
  (Array.isArray(schema.type) ? schema.type.map((type: string) => ({ ...schema, type })) : [schema]);
const valuesOf = (schema: any) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);

/** What may be written under the schema `written` that a reader of the schema `read` would refuse. */
function misfits(written: any, read: any, at: string): string[] {
  if (!written || !read) return [];
  return choicesOf(written).flatMap((choice) => {
    const tries = choicesOf(read).map((option) => plainMisfits(choice, option, at));
    return tries.sort((a, b) => a.length - b.length)[0]!;
  });
}

function plainMisfits(written: any, read: any, at: string): string[] {
  if (read.type && read.type !== written.type) return [`${at} may be ${written.type}`];
  const known = valuesOf(read);
  const unknown = known
    ? (valuesOf(written) ?? ['anything']).filter((value: unknown) => !known.includes(value))
    : [];
  const absent = (read.required ?? []).filter((name: string) => !written.required?.includes(name));
  return [
    ...unknown.map((value: string) => `${at} may be ${value}`),
    ...absent.map((name: string) => `${at}.${name} may be absent`),
    ...['maximum', 'maxLength', 'maxItems']
      .filter((bound) => (written[bound] ?? Infinity) > read[bound])
      .map((bound) => `${at} may pass its ${bound}`),
    ...misfits(written.items, read.items, `${at}[]`),
    ...Object.entries(read.properties ?? {}).flatMap(([name, schema]) =>
      misfits(written.properties?.[name], schema, `${at}.${name}`),
    ),
  ];
}

const jsonIn = (part: any) => part?.content['application/json']?.schema;

function parametersOf({ parameters }: any) {
  return {
    properties: Object.fromEntries(parameters.map(({ name, schema }: any) => [name, schema])),
    required: parameters.filter(({ required }: any) => required).map(({ name }: any) => name),
  };
}

function breaksIn(released: any, now: any): string[] {
  return Object.entries<any>(released.paths).flatMap(([path, methods]) =>
    Object.entries<any>(methods).flatMap(([method, was]) => {
      const id = was.operationId;
      const is = now.paths[path]?.[method];
      const [status] = Object.keys(was.responses);
      if (is?.operationId !== id || !is.responses[status!]) return [`${id} is gone`];
      return [
        ...misfits(parametersOf(was), parametersOf(is), `${id}: parameters`),
        ...misfits(jsonIn(was.requestBody), jsonIn(is.requestBody), `${id}: body`),
        ...misfits(jsonIn(is.responses[status!]), jsonIn(was.responses[status!]), `${id}: reply`),
      ];
    }),
  );
}

/**
 * A new value in an old field, which no released program can meet unless it asks for it. The first answers a request that
 * itself said `accountant`. The second is read only by an accountant, whom a released app takes for a customer.
 */
const ASKED_FOR = [
  'office.addStaff: reply.staff may be accountant',
  'users.me: reply.staff may be accountant',
];

test.each(releases)('a program written against %s can make every call, and read every reply', (name) => {
  const breaks = breaksIn(documentOf(name), openApiDocument());
  expect(breaks.filter((found) => !ASKED_FOR.includes(found))).toEqual([]);
});

test('a lost call, a new required field and a new value in a reply are each found', () => {
  const changed = documentOf('0.2.0.json.gz');
  delete changed.paths['/health/'];
  jsonIn(changed.paths['/claims/'].post.requestBody).required.push('payer');
  jsonIn(changed.paths['/claims/{uuid}/'].get.responses[200]).properties.status.enum.push('lost');
  expect(breaksIn(documentOf('0.2.0.json.gz'), changed)).toEqual([
    'claims.place: body.payer may be absent',
    'claims.get: reply.status may be lost',
    'service.health is gone',
  ]);
});
