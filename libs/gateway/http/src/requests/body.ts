import { MAX_NESTING } from '@fragua/content';
import { refuse } from '@fragua/contracts';
import { type Answer, done, type Refusal } from '@fragua/kernel';
import { messageOf } from '@fragua/runtime';
import { isUtf8 } from 'node:buffer';
import type { IncomingHttpHeaders } from 'node:http';
import type { Bearer } from '../access/bearer';

export const MAX_BODY_BYTES = 1024 * 1024;
/** Whatever a world file may hold fits, with the few levels of a request around it. */
export const MAX_BODY_NESTING = MAX_NESTING + 4;

const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;
const MAX_ECHO = 100;
const utf8 = new TextDecoder();

export function bodyLimitOf({ maxBytes = MAX_BODY_BYTES }: { maxBytes?: number }, bearer?: Bearer): number {
  return bearer?.isAdmin ? maxBytes : MAX_BODY_BYTES;
}

/** What the headers alone say against reading a body. */
export function whyNotRead(
  route: { method: string; maxBytes?: number; readsBody?: boolean },
  bearer: Bearer,
  headers: IncomingHttpHeaders,
): Refusal | undefined {
  if (route.method !== 'POST' && !route.readsBody) return undefined;
  const { 'content-length': length, 'content-encoding': encoding = 'identity' } = headers;
  if (encoding !== 'identity') return refuse('unsupported_media_type', { given: encoding.slice(0, MAX_ECHO) });
  const limit = bodyLimitOf(route, bearer);
  return Number(length) > limit ? refuse('too_large', { limit }) : undefined;
}

/** No body at all reads as `{}`, for the commands that take nothing. */
export function jsonOf(bytes: Uint8Array, type: string | undefined): Answer<unknown> {
  if (bytes.length === 0) return done({});
  if (type && !JSON_TYPE.test(type)) return refuse('unsupported_media_type', { given: type.slice(0, MAX_ECHO) });
  return isUtf8(bytes) ? parseJson(utf8.decode(bytes)) : refuse('invalid_json', { reason: 'it is not UTF-8' });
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
