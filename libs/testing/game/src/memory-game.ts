import { CONTENT_KINDS, SETTINGS_KINDS, type World, WORLD_SECTIONS } from '@fragua/contracts';
import { ALL_SERVICES } from '@fragua/embedded';
import type { Actor, ContentKind, Contract, InputOf, PlayerId, Reply, ReplyOf } from '@fragua/kernel';
import { call, MemoryBus, ServiceRuntime } from '@fragua/runtime';
import { MemoryStore } from '@fragua/testing/store';
import { pino } from 'pino';
import type { Seat } from './scripted-player-hands';
import { TestClock } from './test-clock';

const GUILD = 'guild';

/** One guild on the real services, with no database and no gateway. It is for long runs, and a seed repeats them. */
export class MemoryGame {
  readonly clock = new TestClock();
  /** Logged errors. */
  readonly faults: string[] = [];
  private readonly bus = new MemoryBus();
  private readonly runtimes: readonly ServiceRuntime[];
  private ids = 0;

  private constructor(seed: string) {
    const { bus, clock } = this;
    const log = pino({ level: 'error' }, { write: (line) => void this.faults.push(line) });
    const parts = { bus, clock, log, newId: (): string => this.newId(), hold: (): number => 60_000, gauges: false };
    this.runtimes = ALL_SERVICES.map(
      (service) => new ServiceRuntime({ ...parts, service, store: new MemoryStore(seed) }),
    );
  }

  static async start(world: World, seed: string = 'seed'): Promise<MemoryGame> {
    const game = new MemoryGame(seed);
    for (const runtime of game.runtimes) {
      await runtime.listen();
      game.bus.serve(runtime.name, (request) => runtime.handle(request));
    }
    await game.define(world);
    return game;
  }

  async define(world: World): Promise<void> {
    const replies: Reply<unknown>[] = [];
    for (const section of WORLD_SECTIONS) {
      const kind: ContentKind = CONTENT_KINDS[section];
      const edits = world[section].map((definition) => ({ definition }));
      replies.push(await this.call({ role: 'admin' }, kind.define, { edits }));
    }
    for (const { change } of SETTINGS_KINDS) {
      const own = change.input.parse(world.settings);
      if (Object.keys(own).length > 0) replies.push(await this.call({ role: 'admin' }, change, own));
    }
    const failed = replies.find(({ status }) => status !== 'done');
    if (failed) throw new Error(`the world was refused: ${JSON.stringify(failed)}`);
  }

  player(): Seat {
    const id: PlayerId = this.newId();
    return { id, call: (contract, input) => this.call({ role: 'player', player: id }, contract, input) };
  }

  /** Moves the clock, and runs every timer that falls due. */
  async advance(seconds: number): Promise<void> {
    await this.settle();
    this.clock.advance(seconds);
    await Promise.all(this.runtimes.map((runtime) => runtime.sweep()));
    await this.settle();
  }

  async settle(): Promise<void> {
    const { runtimes } = this;
    while (!runtimes.every((runtime) => runtime.isIdle())) await Promise.all(runtimes.map((runtime) => runtime.idle()));
  }

  async stop(): Promise<void> {
    await Promise.all(this.runtimes.map((runtime) => runtime.drain()));
    await Promise.all(this.runtimes.map((runtime) => runtime.stop()));
  }

  private call<C extends Contract>(actor: Actor, contract: C, input: InputOf<C>): Promise<Reply<ReplyOf<C>>> {
    return call(this.bus, contract, { guild: GUILD, actor, id: this.newId() }, input, 120_000);
  }

  private newId(): string {
    return String(++this.ids).padStart(20, '0');
  }
}
