import type { Answer, Reply } from '@fragua/kernel';
import { call } from '@fragua/runtime';
import { type Broker, FaultyBus } from './faults/broker';
import type { Fate } from './faults/fate';
import { Process } from './faults/process';
import { transferRulesFor } from './workload/protections';
import type { Line, Order } from './workload/visit';

const TRY_AGAIN = new Set(['unavailable', 'overloaded']);

/** One command, with every verdict that was heard under its id. */
export interface Command extends Order {
  readonly id: string;
  readonly verdicts: Answer<unknown>[];
  /** It was only ever answered with "try again", which promises that nothing has changed. */
  turnedAway: boolean;
}

function isVerdict(reply: Reply<unknown>): reply is Answer<unknown> {
  return reply.status === 'done' || (reply.status === 'refused' && !TRY_AGAIN.has(reply.code));
}

/** Stands where the gateway does, and sends through the same `call`. */
export class Client implements Line {
  readonly process = new Process('gateway');
  private readonly bus: FaultyBus;

  /** @param commands where it keeps what it has sent */
  constructor(
    broker: Broker,
    private readonly fate: Fate,
    private readonly commands: Command[],
  ) {
    this.bus = new FaultyBus(broker, this.process, fate);
  }

  async send(order: Order): Promise<Answer<unknown> | undefined> {
    const { fate, process } = this;
    const command: Command = { ...order, id: fate.newId(), verdicts: [], turnedAway: false };
    this.commands.push(command);
    if (!fate.strikes('command sent twice')) return this.insist(command, !fate.calm);
    const second = process.sleep(fate.random.chance(0.6) ? 0 : fate.random.int(10, 3000));
    const [verdict] = await Promise.all([this.insist(command, false), second.then(() => this.insist(command, false))]);
    return verdict;
  }

  async ask({ contract, guild, actor, input }: Omit<Order, 'claims'>): Promise<Answer<unknown> | undefined> {
    const reply = await call(
      this.bus,
      contract,
      { guild, actor, transferRules: transferRulesFor({ guild, contract }) },
      input,
    );
    this.fate.note(`${contract.name} is answered ${JSON.stringify(reply)}`);
    return isVerdict(reply) ? reply : undefined;
  }

  private async insist(command: Command, mayGiveUp: boolean): Promise<Answer<unknown> | undefined> {
    const { fate } = this;
    const { contract, guild, actor, id, input } = command;
    for (;;) {
      fate.note(`${actor.player ?? actor.role} of ${guild} sends ${id} ${contract.name} ${JSON.stringify(input)}`);
      const reply = await call(
        this.bus,
        contract,
        { guild, actor, id, transferRules: transferRulesFor(command) },
        input,
      );
      fate.note(`${id} is answered ${JSON.stringify(reply)}`);
      if (isVerdict(reply)) {
        command.verdicts.push(reply);
        return reply;
      }
      mayGiveUp &&= reply.status !== 'pending';
      if (mayGiveUp && fate.random.chance(0.5)) {
        command.turnedAway = true;
        return undefined;
      }
      await this.process.sleep(fate.random.int(100, 1000));
    }
  }
}
