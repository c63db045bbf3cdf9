import type { Refusal } from '@fragua/kernel';
import { send } from '@fastify/send';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { sendRefusal } from './problem';

export const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob: https:",
  "font-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const PAGE_HEADERS = {
  'content-security-policy': CONTENT_POLICY,
  'referrer-policy': 'no-referrer',
  'cross-origin-opener-policy': 'same-origin',
  'cache-control': 'no-cache',
};

/** @returns false, with nothing sent, when the folder has no such file */
export async function sendFile(reply: FastifyReply, root: string, path: string): Promise<boolean> {
  const file = await send(reply.request.raw, path, { root, cacheControl: false, acceptRanges: false });
  if (file.type !== 'file') return false;
  await reply.code(file.statusCode).headers(file.headers).headers(PAGE_HEADERS).send(file.stream);
  return true;
}

/** Serves the built page at `/`. */
export function serveWebPage(server: FastifyInstance, folder: string, missing: (url: string) => Refusal): void {
  server.get('/*', { exposeHeadRoute: true }, async ({ url }, reply) => {
    const [path = '/'] = url.split('?');
    if (path.startsWith('/v1/') || !(await sendFile(reply, folder, path))) await sendRefusal(reply, missing(url));
  });
}
