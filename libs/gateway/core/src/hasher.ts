import { createHmac } from 'node:crypto';

/** Keyed hashes. Command ids are made with them, as a Discord message's id points to its author. */
export class Hasher {
  constructor(private readonly secret: string) {}

  hash(...parts: readonly (string | number)[]): string {
    return createHmac('sha256', this.secret).update(JSON.stringify(parts)).digest('base64url').slice(0, 24);
  }
}
