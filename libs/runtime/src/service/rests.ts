import type { GuildId } from '@fragua/kernel';

/** Milliseconds that a step may take with no rest after it, and that one rest may last. */
const BRIEF = 10;
const LONGEST_REST = 100;

/** Keeps a guild's chain of timers, such as a sweep, from taking the whole processor: after a long step the next waits. */
export class Rests {
  private readonly resting = new Map<GuildId, Promise<void>>();

  async take(guild: GuildId, step: () => Promise<unknown>): Promise<void> {
    await this.resting.get(guild);
    const began = performance.now();
    await step();
    const took = performance.now() - began;
    if (took < BRIEF || this.resting.has(guild)) return;
    const rest = new Promise((resolve) => setTimeout(resolve, Math.min(2 * took, LONGEST_REST)));
    this.resting.set(
      guild,
      rest.then(() => void this.resting.delete(guild)),
    );
  }
}
