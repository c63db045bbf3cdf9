import {
  areaSchema,
  economy,
  generalRefusals,
  isRefusalCode,
  itemSchema,
  mobSchema,
  mutationSchema,
  noticeSchema,
  offerSchema,
  REFUSALS,
  viewSchema,
  worldSchema,
} from '@fragua/contracts';
import { deckSchema } from '@fragua/engine';
import { goodsSchema, SERVICES } from '@fragua/kernel';
import { STATUS_CODES } from 'node:http';
import { z } from 'zod';
import { accessText } from '../access/bearer';
import { canDefer } from '../failures';
import { PROBLEM_TYPE, problemSchema, statusOf } from '../problem';
import { MAX_KEY_LENGTH, REASON_HEADER } from '../requests/input';
import { type JsonSchema, Shape } from '../requests/shape';
import { hasCommandId, type Route } from '../route';
import { Components, refTo } from './components';

type Json = Record<string, unknown>;

/** A route that takes no token. */
export interface OpenRoute {
  readonly id: string;
  readonly method: 'GET';
  readonly path: string;
  readonly summary: string;
  readonly reply: z.ZodType;
}

const NAMED = {
  Item: itemSchema,
  Offer: offerSchema,
  Mob: mobSchema,
  Area: areaSchema,
  Mutation: mutationSchema,
  Deck: deckSchema,
  World: worldSchema,
  Goods: goodsSchema,
};

const ID: JsonSchema = { type: 'string', pattern: '^[\\w-]{1,64}$' };
const PATH_PARAMS: Readonly<Record<string, Json>> = {
  guild: {
    description: "A Discord server's id, or any other. A guild exists from first use.",
    schema: ID,
    example: 'demo',
  },
  user: {
    description: "A Discord user's id, or any other. A player exists from first use.",
    schema: ID,
    example: 'ana',
  },
  id: { schema: ID },
};

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'For 7 days, the same request with the same key gets the same outcome and has no second effect.',
  schema: { type: 'string', minLength: 1, maxLength: MAX_KEY_LENGTH },
};

const REASON = {
  name: REASON_HEADER,
  in: 'header',
  description: `Why, for the staff log: up to ${economy.MAX_REASON} characters, percent-encoded. A \`reason\` in the body goes first.`,
  schema: { type: 'string' },
};

const TAGS = {
  chat: 'Everything that Discord can do, with the same views.',
  players: 'The most needed reads and writes, at short addresses.',
  seasons: 'Seasons, with their boards and prizes.',
  market: 'Listings that players sell to each other.',
  world: "A guild's content and settings.",
  staff: 'Tools for running a community.',
  tokens: 'Tokens scoped to one guild.',
  outcomes: 'Pending requests, notices, the audit and the backup.',
  ...Object.fromEntries(SERVICES.map((service) => [service, `Every command and query of the ${service} service.`])),
  open: 'These take no token.',
};

const GENERAL_CODES = [...Object.keys(generalRefusals), 'unauthorized', 'rate_limited', 'malformed_request'];
const BODY_CODES = ['invalid_json', 'too_deep', 'unsupported_media_type'];

const pendingSchema = z.object({
  status: z.literal('pending'),
  data: z.unknown().optional().describe('What was quoted, if anything.'),
});

function capitalised(name: string): string {
  return name.replace(/(?:^|_)(.)/g, (_match, letter: string) => letter.toUpperCase());
}

function json(schema: JsonSchema, example?: object): Json {
  return { 'application/json': { schema, example } };
}

function problem(description: string): Json {
  return { description, content: { [PROBLEM_TYPE]: { schema: refTo('Problem') } } };
}

function listed(codes: readonly string[]): string {
  return codes.map((code) => `\`${code}\``).join(', ');
}

function pathParameters(path: string): Json[] {
  return [...path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => ({
    name,
    in: 'path',
    required: true,
    ...(PATH_PARAMS[name] ?? { schema: { type: 'string' } }),
  }));
}

function queryParameters({ input, fromPath = {} }: Pick<Route, 'input' | 'fromPath'>): Json[] {
  const { fields, required } = Shape.of(input);
  return [...fields]
    .filter(([name]) => !Object.hasOwn(fromPath, name))
    .map(([name, { description, ...schema }]) => ({
      name,
      in: 'query',
      description,
      required: required.includes(name),
      ...(schema.type === 'object' ? { content: json(schema) } : { schema }),
    }));
}

/** A body as it is sent: without the fields that the path fills, and with no others than those named. */
function asBody(schema: JsonSchema, { fromPath = {} }: Route): JsonSchema {
  if (!schema.properties) return schema;
  const isSent = (name: string): boolean => !Object.hasOwn(fromPath, name);
  const properties = Object.fromEntries(Object.entries(schema.properties).filter(([name]) => isSent(name)));
  return { ...schema, properties, required: schema.required?.filter(isSent), additionalProperties: false };
}

function responsesOf(route: Route, outputs: Components): Json {
  const reply = outputs.add(`${capitalised(route.id)}Reply`, route.reply);
  const content = route.replyType === undefined ? json(reply) : { [route.replyType]: { schema: reply } };
  const success =
    route.answers === 'stream'
      ? { description: 'A stream of `Notice`s.', content: { 'text/event-stream': { schema: { type: 'string' } } } }
      : { description: route.answers === 'chat' ? 'Done or refused.' : 'Done.', content };
  const pending = {
    description: 'The outcome is not known yet. GET the `Location` until it is.',
    headers: { Location: { required: true, schema: { type: 'string' } } },
    content: json(route.answers === 'chat' ? reply : refTo('Pending')),
  };
  const own = route.refusals ?? [];
  const refusals = [...new Set(own.map(statusOf))].map((status) => {
    const codes = own.filter((code) => statusOf(code) === status);
    return [status, problem(`${STATUS_CODES[status]}: ${listed(codes)}.`)];
  });
  return {
    [route.answers === 'created' ? 201 : 200]: success,
    ...(canDefer(route) && { 202: pending }),
    ...Object.fromEntries(refusals),
    default: { $ref: '#/components/responses/Refused' },
  };
}

/** The `details` of every refusal code, as `NotEnoughDetails` and so on. */
function addRefusals(outputs: Components): void {
  for (const code of Object.keys(REFUSALS).filter(isRefusalCode))
    outputs.add(
      `${capitalised(code)}Details`,
      REFUSALS[code].describe(`The details of \`${code}\` (${statusOf(code)}).`),
    );
}

export function openApiDocument(routes: readonly Route[], openRoutes: readonly OpenRoute[]): Json {
  const inputs = new Components('input');
  const outputs = new Components('output');
  for (const [name, schema] of Object.entries(NAMED)) {
    inputs.add(`${name}Input`, schema);
    outputs.add(name, schema);
  }
  for (const [name, schema] of Object.entries({
    Problem: problemSchema,
    Pending: pendingSchema,
    View: viewSchema,
    Notice: noticeSchema,
  }))
    outputs.add(name, schema);

  const bodyNames = new Map<Route, string>();
  const bodyOf = (route: Route): Json => {
    if (route.fileTypes)
      return { required: true, content: Object.fromEntries([...route.fileTypes, '*/*'].map((type) => [type, {}])) };
    if (route.takesFile)
      return {
        required: true,
        content: { ...json(refTo('WorldInput')), 'application/yaml': { schema: refTo('WorldInput') }, '*/*': {} },
      };
    const name =
      inputs
        .add(`${capitalised(route.id)}Body`, route.input)
        .$ref?.split('/')
        .at(-1) ?? '';
    bodyNames.set(route, name);
    return { required: !route.input.safeParse({}).success, content: json(refTo(name), route.example) };
  };

  const paths: Record<string, Json> = {};
  for (const route of routes) {
    const isPost = route.method === 'POST';
    (paths[route.path] ??= {})[route.method.toLowerCase()] = {
      operationId: route.id,
      tags: [route.tag],
      summary: route.summary,
      description: [route.description, `Access: ${accessText(route.access, route.right)}`].filter(Boolean).join('\n\n'),
      parameters: [
        ...pathParameters(route.path),
        ...(hasCommandId(route) ? [{ $ref: '#/components/parameters/IdempotencyKey' }] : []),
        ...(route.access === 'admin' && route.method !== 'GET' ? [{ $ref: '#/components/parameters/Reason' }] : []),
        ...(isPost ? [] : queryParameters(route)),
        ...(route.query ? queryParameters({ input: route.query }) : []),
      ],
      ...(isPost && { requestBody: bodyOf(route) }),
      responses: responsesOf(route, outputs),
    };
  }
  for (const { id, path, summary, reply } of openRoutes) {
    const success = { description: 'Done.', content: json(outputs.add(`${capitalised(id)}Reply`, reply)) };
    const responses = { 200: success, default: { $ref: '#/components/responses/Refused' } };
    paths[path] = {
      get: { operationId: id, tags: ['open'], summary, security: [], parameters: pathParameters(path), responses },
    };
  }
  addRefusals(outputs);

  const schemas = { ...outputs.all(), ...inputs.all() };
  for (const [route, name] of bodyNames) schemas[name] = asBody(schemas[name] ?? {}, route);
  return {
    openapi: '3.1.0',
    info: {
      title: 'Fragua',
      version: '1',
      description: [
        'An RPG and card duels for Discord servers, over HTTP.',
        "The operator's token may use every route. Fields of the format `player-id` hold user ids, and times are milliseconds since 1970.",
        'A list gives `rows` and `next`; send `next` as `cursor` until it is null. Replies may gain fields.',
      ].join('\n\n'),
    },
    security: [{ token: [] }],
    tags: Object.entries(TAGS).map(([name, description]) => ({ name, description })),
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      parameters: { IdempotencyKey: IDEMPOTENCY_KEY, Reason: REASON },
      responses: { Refused: problem(`What any route may answer: ${listed([...GENERAL_CODES, ...BODY_CODES])}.`) },
      schemas,
    },
  };
}
