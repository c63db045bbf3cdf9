import {
  contentKindsSchema,
  ENTRY_KINDS,
  entryForms,
  entryFormsSchema,
  kindNamed,
  PUBLIC_EVENTS,
  refuse,
} from '@fragua/contracts';
import { fieldsOf } from '@fragua/kernel';
import type { FastifyInstance } from 'fastify';
import { dirname } from 'node:path';
import { z } from 'zod';
import { sendRefusal } from '../problem';
import type { Route } from '../route';
import { PAGE_HEADERS, sendFile } from '../web-page';
import { eventJsonSchema, eventListSchema, listingOf } from './events';
import { openApiDocument, type OpenRoute } from './openapi';

const JSON_TYPE = 'application/json; charset=utf-8';

function open(id: string, path: string, summary: string, reply: z.ZodType = z.looseObject({})): OpenRoute {
  return { id, method: 'GET', path, summary, reply };
}

export const OPEN_ROUTES: readonly OpenRoute[] = [
  open('live', '/health/live', 'Whether the process is up.', z.object({ status: z.literal('live') })),
  open('ready', '/health/ready', 'Whether commands will be served.', z.object({ status: z.literal('ready') })),
  open('getOpenApi', '/openapi.json', 'This document.'),
  open('listContentKinds', '/schemas/content', 'The kinds of content, with what their fields are.', contentKindsSchema),
  open('listForms', '/schemas/forms', 'The form of each kind of content, and of the settings.', entryFormsSchema),
  open('listEvents', '/schemas/events', 'The public events on NATS.', eventListSchema),
  open('getEventSchema', '/schemas/events/{file}', 'The JSON Schema of a public event, as `purchase_made.v1.json`.'),
];

const CONTENT_LISTING = ENTRY_KINDS.map(kindNamed).map((kind) => {
  const { name, section, owner, keyFields, blank } = kind;
  return { name, section, owner, keyFields, blank, fields: fieldsOf(kind) };
});

const DOCS_PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Fragua API</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="docs/swagger-ui.css">
  </head>
  <body>
    <div id="reference"></div>
    <script src="docs/swagger-ui-bundle.js"></script>
    <script src="docs/start.js"></script>
  </body>
</html>
`;

/** Without `validatorUrl: null` the page would send the document's address to a public validator. */
const DOCS_SCRIPT = `SwaggerUIBundle({
  url: 'openapi.json',
  dom_id: '#reference',
  validatorUrl: null,
  deepLinking: true,
  defaultModelsExpandDepth: 0,
});
`;

/** The OpenAPI document, a page to browse it in, and the schemas of the public events. */
export function serveReference(server: FastifyInstance, routes: readonly Route[]): void {
  let document: string | undefined;
  server.get('/openapi.json', (_request, reply) =>
    reply.type(JSON_TYPE).send((document ??= JSON.stringify(openApiDocument(routes, OPEN_ROUTES)))),
  );

  server.get('/docs', (_request, reply) =>
    reply.headers(PAGE_HEADERS).type('text/html; charset=utf-8').send(DOCS_PAGE),
  );
  server.get('/docs/', (_request, reply) => reply.redirect('../docs'));
  server.get('/docs/start.js', (_request, reply) => reply.type('text/javascript; charset=utf-8').send(DOCS_SCRIPT));
  const viewer = dirname(require.resolve('swagger-ui-dist/package.json'));
  for (const file of ['swagger-ui.css', 'swagger-ui-bundle.js']) {
    server.get(`/docs/${file}`, async (_request, reply) => {
      if (!(await sendFile(reply, viewer, `/${file}`))) throw new Error(`swagger-ui-dist has no ${file}`);
    });
  }

  server.get('/schemas/content', () => ({ kinds: CONTENT_LISTING }));
  let forms: string | undefined;
  server.get('/schemas/forms', (_request, reply) =>
    reply.type(JSON_TYPE).send((forms ??= JSON.stringify(entryForms()))),
  );
  server.get('/schemas/events', () => ({ events: PUBLIC_EVENTS.map(listingOf) }));
  server.get('/schemas/events/:file', (request, reply) => {
    const [path] = request.url.split('?');
    const event = PUBLIC_EVENTS.find((candidate) => listingOf(candidate).schema === path);
    return event
      ? reply.type(JSON_TYPE).send(JSON.stringify(eventJsonSchema(event)))
      : sendRefusal(reply, refuse('not_found', {}));
  });
}
