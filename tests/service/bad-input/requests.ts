import type { z } from 'zod';
import type { Call } from '#shared/api/call';
import { badFiles, badValues } from './values';

export interface Input {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  file?: Buffer;
}

/** Good values by a field's name. A field takes the first that its schema accepts. */
export type Samples = Record<string, unknown[]>;

const PARTS = ['params', 'query', 'body'] as const;
const ANY_SAMPLE = ['sample', '1', 1, true, 'RUB', 'sample@example.com', 60, 'a sample of some length'];

/** These say where the service connects to. They always name the test's own servers, and are never spoiled. */
const ADDRESS_FIELDS = ['url', 'host', 'port'];

const accepts = (schema: z.ZodType, value: unknown) => schema.safeParse(value).success;

function definitionOf(schema: z.ZodType): any {
  const { def } = schema as any;
  const inner = def.innerType ?? def.in;
  return inner ? definitionOf(inner) : def;
}

const fieldsOf = (shape: object) => Object.entries(shape as Record<string, z.ZodType>);

/** A value that the schema accepts: with every optional field that can be there, or with as few as possible. */
function sampleOf(schema: z.ZodType, name: string, samples: Samples, full: boolean): unknown {
  const named = samples[name]?.find((value) => accepts(schema, value));
  if (named !== undefined) return named;
  const { type, shape, element, options, entries, values } = definitionOf(schema);
  if (type === 'union') return sampleOf(options[0], name, samples, full);
  if (type === 'record') return {};
  if (type === 'array')
    return [[sampleOf(element, name, samples, full)], []].find((list) => accepts(schema, list));
  if (type !== 'object') {
    const general = [
      ...Object.values(entries ?? values ?? {}),
      ...ANY_SAMPLE,
      ...Object.values(samples).flat(),
    ];
    return general.find((value) => accepts(schema, value));
  }

  const object: Record<string, unknown> = {};
  const isNeeded = ([key, field]: [string, z.ZodType]) =>
    !accepts(field, undefined) || ADDRESS_FIELDS.includes(key);
  for (const [key, field] of fieldsOf(shape).filter(isNeeded))
    object[key] = sampleOf(field, key, samples, full);
  for (const [key, field] of fieldsOf(shape).filter((entry) => !isNeeded(entry))) {
    const wasValid = accepts(schema, object);
    if (wasValid && !full) break;
    object[key] = sampleOf(field, key, samples, full);
    if (!accepts(schema, object)) delete object[key];
  }
  return object;
}

/** Requests that fit the call's schemas, one for each object that its path might name. */
export function* plausibleRequests(call: Call, samples: Samples): Generator<Input> {
  const [name, schema] = fieldsOf(call.params?.shape ?? {})[0] ?? [];
  const subjects = name && schema ? (samples[name] ?? []).filter((value) => accepts(schema, value)) : [];
  for (const full of [false, true]) {
    const input: Input = Object.fromEntries(
      PARTS.flatMap((part) => (call[part] ? [[part, sampleOf(call[part], part, samples, full)]] : [])),
    );
    if (call.kind === 'upload') input.file = samples.file?.[0] as Buffer;
    yield input;
    for (const subject of subjects.slice(1))
      yield { ...input, params: { ...input.params, [name!]: subject } };
  }
}

type Spoiled = { path: string; value: unknown };

/** `good` with one place in it spoiled, for every place that the schema has and every bad value. */
function* spoil(schema: z.ZodType, good: any, path: string, samples: Samples): Generator<Spoiled> {
  const name = path.split('.').at(-1)!;
  const { type, shape, element, options, valueType, maxLength } = {
    ...definitionOf(schema),
    maxLength: (schema as z.ZodString).maxLength,
  };
  function* inside(field: z.ZodType, key: string, sample: unknown, wrap: (value: unknown) => unknown) {
    for (const inner of spoil(field, sample, `${path}.${key}`, samples))
      yield { ...inner, value: wrap(inner.value) };
  }

  if (maxLength) yield { path, value: 'я'.repeat(maxLength) };
  for (const value of badValues) yield { path, value };
  if (type === 'union')
    for (const option of options) yield* spoil(option, sampleOf(option, name, samples, false), path, samples);
  if (type === 'array') {
    const item = good?.[0] ?? sampleOf(element, name, samples, false);
    for (const length of [2, 1000]) yield { path, value: Array.from({ length }, () => item) };
    yield* inside(element, '0', item, (value) => [value]);
  }
  if (type === 'record') {
    const item = sampleOf(valueType, name, samples, false);
    for (const key of badValues) if (typeof key === 'string') yield { path, value: { [key]: item } };
    yield* inside(valueType, '1', item, (value) => ({ 1: value }));
  }
  if (type === 'object') {
    const object = good ?? sampleOf(schema, name, samples, false);
    for (const [key, field] of fieldsOf(shape).filter(([field]) => !ADDRESS_FIELDS.includes(field)))
      yield* inside(field, key, object[key], (value) => ({ ...object, [key]: value }));
  }
}

export interface BadRequest<I> {
  path: string;
  input: I;
  /** False where the schema refuses it, so that no handler will see it. */
  passes: boolean;
}

/** A schema that throws is a fault too, so such a request counts as passing: the service must be asked. */
function passes(schema: z.ZodType, value: unknown) {
  try {
    return accepts(schema, value);
  } catch {
    return true;
  }
}

export function* badRequests<I extends Input>(
  call: Call,
  good: I,
  samples: Samples,
): Generator<BadRequest<I>> {
  if (call.kind === 'upload')
    for (const file of badFiles) yield { path: 'file', input: { ...good, file }, passes: true };
  for (const part of PARTS) {
    const schema = call[part];
    if (!schema) continue;
    for (const { path, value } of spoil(schema, good[part], part, samples)) {
      const isWholeAddress = part !== 'body' && path === part;
      if (!isWholeAddress) yield { path, input: { ...good, [part]: value }, passes: passes(schema, value) };
    }
  }
}
