import swagger from '@fastify/swagger';
import { type Type, type } from 'arktype';
import type { FastifyInstance, FastifySchema } from 'fastify';
import type { Endpoint } from '#contract/endpoint.ts';
import { KEY_DAYS, KEY_LENGTH } from '#contract/idempotency.ts';
import { VERSION } from '#server/version.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    endpoint?: Endpoint;
  }
}

const ErrorBody = type({ code: 'string', message: 'string', 'fields?': 'Record<string, string>' });

/** Describes what is sent: JSON Schema has no words for what a reader then makes of it. */
const jsonSchemaOf = (schema: Type): object => schema.in.toJsonSchema({ dialect: null, fallback: ({ base }) => base });

function successOf({ response, list, raw, status }: Endpoint): object {
  if (raw) return { 200: { description: 'Success', content: { [raw]: { schema: { type: 'string' } } } } };
  if (!response) return { 204: { description: 'Done', type: 'null' } };
  const headers = list && { 'odin-count': { type: 'integer', description: 'The total across all pages' } };
  return { [status ?? 200]: { description: 'Success', headers, ...jsonSchemaOf(list ? response.array() : response) } };
}

function bodyOf({ body, upload }: Endpoint): object | undefined {
  if (!body) return undefined;
  if (!upload) return { body: jsonSchemaOf(body) };
  const properties = { body: jsonSchemaOf(body), file: { type: 'string', format: 'binary' } };
  return { consumes: ['multipart/form-data'], body: { type: 'object', properties } };
}

function keyHeaderOf({ access }: Endpoint): object {
  const key = {
    type: 'string',
    minLength: access === 'anyone' ? KEY_LENGTH.visitorMin : 1,
    maxLength: KEY_LENGTH.max,
    description: `A random text, such as a UUID. For ${KEY_DAYS} days, the same request with it gets the first answer and does nothing again.`,
  };
  return { type: 'object', properties: { 'Idempotency-Key': key } };
}

function describe(endpoint: Endpoint, isWrite: boolean): FastifySchema {
  const { summary, access, basic, params, query } = endpoint;
  const schemes = [...(access === 'anyone' ? [] : ['token']), ...(basic ? ['password'] : [])];
  return {
    summary,
    description: `Access: ${[access].flat().join(', ')}.`,
    security: schemes.map((scheme) => ({ [scheme]: [] })),
    ...(params && { params: jsonSchemaOf(params) }),
    ...(query && { querystring: jsonSchemaOf(query) }),
    ...(isWrite && { headers: keyHeaderOf(endpoint) }),
    ...bodyOf(endpoint),
    response: { ...successOf(endpoint), default: { description: 'A refusal or a fault', ...jsonSchemaOf(ErrorBody) } },
  };
}

/** Must come before the routes that it describes. */
export async function registerOpenApi(server: FastifyInstance): Promise<void> {
  await server.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Premura', version: VERSION },
      components: {
        securitySchemes: { token: { type: 'http', scheme: 'bearer' }, password: { type: 'http', scheme: 'basic' } },
      },
    },
    transform: ({ url, route }) => ({
      url,
      schema:
        route.config?.endpoint && !url.startsWith('/api/backoffice/')
          ? describe(route.config.endpoint, !/GET|HEAD/.test(String(route.method)))
          : { hide: true },
    }),
  });
  server.get('/api/openapi.json', () => server.swagger());
}
