import { randomBytes } from 'node:crypto';

/** Crockford's base 32 in lower case: nothing in it is misread when typed, or means anything in Markdown. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const LENGTH = 20;

let pool = Buffer.alloc(0);
let used = 0;

/** 100 random bits. */
export function newId(): string {
  if (used === pool.length) {
    pool = randomBytes(LENGTH * 256);
    pool.forEach((byte, place) => (pool[place] = ALPHABET.charCodeAt(byte % ALPHABET.length)));
    used = 0;
  }
  return pool.toString('latin1', used, (used += LENGTH));
}
