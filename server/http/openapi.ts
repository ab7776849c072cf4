import { z } from 'zod';
import { API_BASE, type Access, type Call } from '#shared/api/call';
import { apiError } from '#shared/api/fields';
import { calls } from '#shared/api/table';
import { version } from '../../package.json';

type Json = Record<string, unknown>;

const bearer = { bearer: [] };
const security: Partial<Record<Access, Json[]>> = {
  public: [],
  visitor: [{}, bearer],
  owner: [bearer, { claimSecret: [] }],
};
const bytes = { 'application/octet-stream': {} };

function schemaOf(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return described;
}

function parametersOf(place: 'path' | 'query', schema: z.ZodObject | undefined): Json[] {
  if (!schema) return [];
  const { properties = {}, required = [] } = schemaOf(schema, 'input');
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: property,
  }));
}

function requestBodyOf(call: Call): Json | undefined {
  if (call.kind === 'upload') return { required: true, content: bytes };
  return call.body && { content: { 'application/json': { schema: schemaOf(call.body, 'input') } } };
}

function replyContentOf(call: Call): Json {
  if (call.kind === 'file') return bytes;
  // Replies may gain fields, which the `input` form of a schema allows.
  return {
    [call.kind === 'events' ? 'text/event-stream' : 'application/json']: {
      schema: schemaOf(call.reply, 'input'),
    },
  };
}

/** A guest's conversation, and the events about it, go by a secret that the guest has made. */
function securityOf(name: string, { access }: Call): Json[] {
  const ofChat = name.startsWith('chat.') || name === 'service.events';
  const ways = security[access] ?? [bearer];
  return ofChat ? [...ways, { chatSecret: [] }] : ways;
}

function operationOf(name: string, call: Call): Json {
  const key = {
    name: 'Idempotency-Key',
    in: 'header',
    required: call.idempotency === 'required',
    schema: { type: 'string' },
  };
  return {
    operationId: name,
    tags: name.split('.', 1),
    summary: call.summary,
    description: `Access: ${call.access}${call.takesApiKey ? ', or an API key as the bearer' : ''}.`,
    security: securityOf(name, call),
    parameters: [
      ...parametersOf('path', call.params),
      ...parametersOf('query', call.query),
      ...(call.idempotency ? [key] : []),
    ],
    requestBody: requestBodyOf(call),
    responses: {
      [call.status ?? 200]: { description: 'Done', content: replyContentOf(call) },
      default: { $ref: '#/components/responses/refusal' },
    },
  };
}

function describe(): Json & { openapi: string } {
  const paths: Record<string, Json> = {};
  for (const [name, call] of Object.entries<Call>(calls)) {
    (paths[call.path] ??= {})[call.method.toLowerCase()] = operationOf(name, call);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Obmen', version },
    servers: [{ url: API_BASE }],
    paths,
    components: {
      responses: {
        refusal: {
          description: 'Refused',
          content: { 'application/json': { schema: schemaOf(apiError, 'output') } },
        },
      },
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' },
        claimSecret: { type: 'apiKey', in: 'header', name: 'X-Claim-Secret' },
        chatSecret: { type: 'apiKey', in: 'header', name: 'X-Chat-Secret' },
      },
    },
  };
}

let document: ReturnType<typeof describe> | undefined;

export function openApiDocument(): ReturnType<typeof describe> {
  return (document ??= describe());
}
