import type { GuildId } from '@fragua/kernel';

/** How many of one guild's requests start before the event loop gets a turn, and with it every other guild. */
const BURST = 64;

interface Line {
  held: number;
  /** Since the event loop last had a turn. */
  started: number;
  readonly waiting: (() => void)[];
}

/** Shares a replica's places and its processor among guilds. */
export class Admission {
  private readonly lines = new Map<GuildId, Line>();
  private held = 0;

  constructor(private readonly places: number) {}

  /** A guild may hold as many places as are still free: half of them if it is alone, and a third beside another such. */
  hasRoomFor(guild: GuildId): boolean {
    return (this.lines.get(guild)?.held ?? 0) < this.places - this.held;
  }

  /** Holds one of the guild's places while the request waits for its turn and runs. */
  async run<T>(guild: GuildId, request: () => Promise<T>): Promise<T> {
    const line = this.lines.get(guild) ?? { held: 0, started: 0, waiting: [] };
    this.lines.set(guild, line);
    line.held++;
    this.held++;
    try {
      if (line.started < BURST) line.started++;
      else await this.turnIn(line);
      return await request();
    } finally {
      this.held--;
      if (--line.held === 0) this.lines.delete(guild);
    }
  }

  private turnIn(line: Line): Promise<void> {
    if (line.waiting.length === 0) setImmediate(() => this.startNext(line));
    return new Promise((resolve) => line.waiting.push(resolve));
  }

  private startNext(line: Line): void {
    const next = line.waiting.splice(0, BURST);
    line.started = next.length;
    for (const start of next) start();
    if (line.waiting.length > 0) setImmediate(() => this.startNext(line));
  }
}
