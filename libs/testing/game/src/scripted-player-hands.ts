import type { Contract, InputOf, PlayerId, Reply, ReplyOf } from '@fragua/kernel';
import type { TestClock } from './test-clock';

/** A `TestGame` or a `MemoryGame`. */
export interface Table {
  readonly clock: TestClock;
  advance(seconds: number): Promise<void>;
  settle(): Promise<void>;
}

/** A `TestPlayer`, or a player of a `MemoryGame`. */
export interface Seat {
  readonly id: PlayerId;
  call<C extends Contract>(contract: C, input: InputOf<C>): Promise<Reply<ReplyOf<C>>>;
}

/** Refusals that no move of a player explains. */
const FAULTS = ['internal_error', 'invalid_input', 'forbidden', 'unavailable', 'unknown_command'];

/** Sends a scripted player's commands, and keeps the time that they take. Looking takes none. */
export class Hands {
  /** Of play. */
  seconds = 0;
  commands = 0;

  constructor(
    readonly table: Table,
    private readonly seat: Seat,
    private readonly secondsPerCommand: number,
  ) {}

  get player(): PlayerId {
    return this.seat.id;
  }

  /** Gives nothing if the game's rules refuse it. */
  async act<C extends Contract>(command: C, input: InputOf<C>): Promise<ReplyOf<C> | undefined> {
    const reply = await this.seat.call(command, input);
    if (reply.status === 'pending' || (reply.status === 'refused' && FAULTS.includes(reply.code)))
      throw new Error(`${command.name} failed: ${JSON.stringify(reply)}`);
    await this.table.settle();
    this.commands++;
    this.wait(this.secondsPerCommand);
    return reply.status === 'done' ? reply.data : undefined;
  }

  async look<C extends Contract>(query: C, input: InputOf<C>): Promise<ReplyOf<C>> {
    const reply = await this.seat.call(query, input);
    if (reply.status !== 'done') throw new Error(`${query.name} failed: ${JSON.stringify(reply)}`);
    return reply.data;
  }

  wait(seconds: number): void {
    this.seconds += Math.max(0, seconds);
    this.table.clock.advance(Math.max(0, seconds));
  }
}
