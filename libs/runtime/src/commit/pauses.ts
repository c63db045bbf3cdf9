import type { GuildId } from '@fragua/kernel';
import { KeyedMutex } from './keyed-mutex';

/** Milliseconds that a piece may take with no rest after it, and that one rest may last. */
const BRIEF = 4;
const LONGEST_REST = 100;

/**
 * Of all that a guild has paused, one piece goes on in each turn of the event loop. Another guild's command takes many
 * turns, and would wait for a piece in each, so after a long piece the guild rests for as long as it took.
 */
export class Pauses {
  private readonly guilds = new KeyedMutex();

  take(guild: GuildId): Promise<void> {
    return new Promise((resume) => void this.guilds.runExclusive(guild, () => runPiece(resume)));
  }
}

async function runPiece(resume: () => void): Promise<void> {
  await new Promise((resolve) => setImmediate(resolve));
  const began = performance.now();
  resume();
  // A tick that is queued here comes once the piece has run as far as it can without waiting.
  await new Promise((resolve) => process.nextTick(resolve));
  const took = performance.now() - began;
  if (took >= BRIEF) await new Promise((resolve) => setTimeout(resolve, Math.min(took, LONGEST_REST)));
}
