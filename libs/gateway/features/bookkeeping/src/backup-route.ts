import { GATEWAY_SCHEMA } from '@fragua/gateway/core';
import { type Api, type Result, route } from '@fragua/gateway/http';
import { MINUTE, SERVICES } from '@fragua/kernel';
import { messageOf, StartError, streamBackup } from '@fragua/runtime';
import type { FastifyReply } from 'fastify';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { cannot, openWholeStore } from './whole-store';

const MEDIA_TYPE = 'application/gzip';
/** A reader that has stalled would keep its snapshot open for ever. */
const STALL_LIMIT = MINUTE;

async function openBackup(api: Api): Promise<Readable> {
  const { embedded, clock } = api.gateway;
  if (embedded) return embedded.backup();
  const { database, close } = await openWholeStore(api);
  try {
    const bytes = await streamBackup(database, { schemas: [...SERVICES, GATEWAY_SCHEMA], now: clock.now() });
    return bytes.on('close', () => void close().catch(() => undefined));
  } catch (error) {
    await close();
    if (!(error instanceof StartError)) throw error;
    throw new StartError(`${error.message} AUDIT_DATABASE_URL says where and as whom it reads.`);
  }
}

/** A failure midway cuts the connection, so that no client takes a part for the whole. */
function send({ gateway }: Api, bytes: Readable, reply: FastifyReply): void {
  const response = reply.hijack().raw;
  response.setTimeout(STALL_LIMIT, () => response.destroy());
  response.writeHead(200, {
    'content-type': MEDIA_TYPE,
    'content-disposition': 'attachment; filename="game.backup"',
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
  pipeline(bytes, response).catch((error: unknown) =>
    gateway.log.warn({ reason: messageOf(error) }, 'a backup was cut short'),
  );
}

async function runBackup(api: Api): Promise<Result> {
  try {
    const bytes = await openBackup(api);
    return { status: 'streamed', start: (reply) => send(api, bytes, reply) };
  } catch (error) {
    if (error instanceof StartError) return cannot(`No backup was taken: ${error.message}`);
    throw error;
  }
}

export const backupRoute = route({
  id: 'backup',
  method: 'GET',
  path: '/v1/backup',
  tag: 'outcomes',
  summary: 'A backup of every guild as of one moment, which `fragua restore` loads.',
  description: "It holds players' ids and names and the store's secrets, and is not encrypted.",
  access: 'operator',
  input: z.object({}),
  reply: z.string(),
  replyType: MEDIA_TYPE,
  run: ({ api }) => runBackup(api),
});
