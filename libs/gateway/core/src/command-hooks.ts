import type { Contract, GuildId, Refusal, Reply } from '@fragua/kernel';
import type { Call } from '@fragua/runtime';
import { Injectable, type Provider, type Type } from '@nestjs/common';

/** A command on its way from any surface to a service. Its input names players, and has not been checked yet. */
export interface Outgoing {
  readonly contract: Contract;
  readonly caller: Call;
  readonly input: unknown;
}

export interface Veto {
  /** The service keeps it in the command's receipt. */
  readonly refusal: Refusal;
  /** More details, which erasure must be able to reach and so no service sees. */
  readonly unkept?: Refusal['details'];
}

/** What one part of the gateway does around every command. Queries pass by all but `detail`. */
export interface CommandHook {
  /**
   * A refusal that the service gives in place of running the command. One that it has already answered, such as a pending
   * purchase that is asked about again, keeps its outcome.
   */
  veto?(command: Outgoing): Promise<Veto | undefined>;
  /** A refusal stops the command here, so it leaves no receipt and a retry is judged afresh. It may also be asked ahead. */
  before?(command: Outgoing): Promise<Refusal | undefined>;
  /** Wraps the sending itself, once no `before` has refused, for what must be stored first and settled by the reply. */
  sending?<T>(command: Outgoing, send: () => Promise<Reply<T>>): Promise<Reply<T>>;
  /** Runs again when the command is repeated under its id. */
  after?(command: Outgoing, reply: Reply<unknown>): Promise<void>;
  /** A refusal with the details that only the gateway may keep. */
  detail?(guild: GuildId, refusal: Refusal): Promise<Refusal>;
}

const NO_VERDICT = new Set(['unavailable', 'overloaded', 'internal_error', 'idempotency_conflict']);

/** Whether a refusal says only that this try had no effect, and nothing of another try under the same id. */
export function judgesOneTry({ code }: Refusal): boolean {
  return NO_VERDICT.has(code);
}

@Injectable()
export class CommandHooks {
  private readonly all: CommandHook[] = [];

  add(hook: CommandHook): void {
    this.all.push(hook);
  }

  async vetoOf(command: Outgoing): Promise<Veto | undefined> {
    for (const hook of this.all) {
      const veto = await hook.veto?.(command);
      if (veto) return veto;
    }
    return undefined;
  }

  async objectionTo(command: Outgoing): Promise<Refusal | undefined> {
    for (const hook of this.all) {
      const refusal = await hook.before?.(command);
      if (refusal) return refusal;
    }
    return undefined;
  }

  async detailed(guild: GuildId, refusal: Refusal): Promise<Refusal> {
    let told = refusal;
    for (const hook of this.all) if (hook.detail) told = await hook.detail(guild, told);
    return told;
  }

  async around<T>(command: Outgoing, send: () => Promise<Reply<T>>): Promise<Reply<T>> {
    const objection = await this.objectionTo(command);
    if (objection) return objection;
    const wrapped = this.all.reduce(
      (inner, hook) => (hook.sending ? () => hook.sending?.(command, inner) ?? inner() : inner),
      send,
    );
    const reply = await wrapped();
    for (const hook of this.all) await hook.after?.(command, reply);
    return reply;
  }
}

/** A reply, with all the details of the veto if that is what it is. */
export function explained<T>(reply: Reply<T>, { refusal, unkept }: Veto): Reply<T> {
  const isVeto = reply.status === 'refused' && reply.code === refusal.code;
  return isVeto ? { ...reply, details: { ...reply.details, ...unkept } } : reply;
}

/** For a module's `providers`, beside the hook's own class. */
export function provideCommandHook(hook: Type<CommandHook>): Provider {
  return {
    provide: Symbol('command hook'),
    inject: [CommandHooks, hook],
    useFactory: (all: CommandHooks, one: CommandHook) => all.add(one),
  };
}
