import { MAX_NESTING } from '@fragua/content';
import { refuse } from '@fragua/contracts';
import { type Answer, done } from '@fragua/kernel';
import { messageOf } from '@fragua/runtime';
import type { IncomingMessage } from 'node:http';

export const MAX_BODY_BYTES = 1024 * 1024;
/** Whatever a world file may hold fits, with the few levels of a request around it. */
export const MAX_BODY_NESTING = MAX_NESTING + 4;

const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;
const MAX_ECHO = 100;
const utf8 = new TextDecoder('utf-8', { fatal: true });

/** What is past the limit is read and dropped: closing on a client that is still sending would hide the refusal. */
export function readBytes(request: IncomingMessage, limit: number): Promise<Answer<Buffer>> {
  const { 'content-length': length, 'content-encoding': encoding = 'identity' } = request.headers;
  if (encoding !== 'identity')
    return Promise.resolve(refuse('unsupported_media_type', { given: encoding.slice(0, MAX_ECHO) }));
  if (Number(length) > limit) return Promise.resolve(refuse('too_large', { limit }));

  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const cutShort = (): void => resolve(refuse('malformed_request', { reason: 'the body was cut short' }));
    if (request.destroyed) cutShort();
    request
      .on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size <= limit) chunks.push(chunk);
        else resolve(refuse('too_large', { limit }));
      })
      .on('end', () => resolve(done(Buffer.concat(chunks))))
      .on('error', cutShort);
  });
}

/** No body at all reads as `{}`, for the commands that take nothing. */
export async function readJsonBody(request: IncomingMessage, limit: number): Promise<Answer<unknown>> {
  const bytes = await readBytes(request, limit);
  if (bytes.status === 'refused') return bytes;
  if (bytes.data.length === 0) return done({});
  const type = request.headers['content-type'];
  if (type && !JSON_TYPE.test(type)) return refuse('unsupported_media_type', { given: type.slice(0, MAX_ECHO) });
  let text: string;
  try {
    text = utf8.decode(bytes.data);
  } catch {
    return refuse('invalid_json', { reason: 'it is not UTF-8' });
  }
  return parseJson(text);
}

export function parseJson(text: string): Answer<unknown> {
  if (isTooDeep(text)) return refuse('too_deep', { limit: MAX_BODY_NESTING });
  try {
    return done(JSON.parse(text));
  } catch (error) {
    return refuse('invalid_json', { reason: messageOf(error) });
  }
}

/** Measured on the text, so that nothing recursive ever meets a deep value. */
function isTooDeep(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let place = 0; place < text.length; place++) {
    const character = text[place];
    if (character === '"') inString = !inString;
    else if (inString) place += character === '\\' ? 1 : 0;
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && ++depth > MAX_BODY_NESTING) return true;
  }
  return false;
}
