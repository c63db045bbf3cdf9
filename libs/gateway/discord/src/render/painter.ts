import type { GuildId } from '@fragua/kernel';
import { WorkerPool } from '@fragua/workers';

/** Draws SVG as PNG. Its pool is its own, so that a duel's board never waits behind somebody's import. */
export class Painter {
  private readonly pool = new WorkerPool({ threads: 1, seconds: 20, turns: 200, idleSeconds: 300 });

  async png(guild: GuildId, svg: string): Promise<Buffer> {
    const drawn = await this.pool.run(guild, 'draw', svg);
    if (drawn.status === 'refused') throw new Error(`the picture was refused: ${drawn.code}`);
    return Buffer.from(drawn.data);
  }

  stop(): Promise<void> {
    return this.pool.onModuleDestroy();
  }
}
