import { randomBytes } from 'node:crypto';

/** Crockford's base 32 in lower case: nothing in it is misread when typed, or means anything in Markdown. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const LENGTH = 20;

let pool = Buffer.alloc(0);

/** 100 random bits. */
export function newId(): string {
  if (pool.length < LENGTH) pool = randomBytes(LENGTH * 256);
  let id = '';
  for (const byte of pool.subarray(0, LENGTH)) id += ALPHABET.charAt(byte % ALPHABET.length);
  pool = pool.subarray(LENGTH);
  return id;
}
