import { type Actor, type Answer, canonicalJson, type GuildId, openExchange, type Service } from '@fragua/kernel';
import type { Bus } from '../bus/bus';
import { call } from '../bus/caller';
import type { Task, UnitOfWork } from '../commit/unit-of-work';
import { Outage } from '../failure';

/** Shorter than the gateway's own wait, so that it hears of the outage. */
const ASK_TIMEOUT = 3000;

/** A task remembers what other services answered, so that deciding again costs no second round trip. */
export function newTask(
  bus: Bus,
  id: string,
  guild: GuildId,
  actor: Actor,
  deadline?: number,
  { transferRules, member, chat }: Pick<Task, 'transferRules' | 'member' | 'chat'> = {},
): Task {
  const answers = new Map<string, Promise<Answer<unknown>>>();
  return {
    id,
    guild,
    actor,
    deadline,
    transferRules,
    member,
    chat,
    ask(query, input) {
      const key = `${query.service}.${query.name}${canonicalJson(input)}`;
      const answer =
        answers.get(key) ??
        call(bus, query, { guild, actor: { ...actor, role: 'service' } }, input, ASK_TIMEOUT).then((reply) => {
          // Passed on as refusals, these would be kept in a receipt.
          if (
            reply.status === 'pending' ||
            (reply.status === 'refused' && ['unavailable', 'overloaded'].includes(reply.code))
          ) {
            throw new Outage(`${query.service} is not answering`, false);
          }
          if (reply.status === 'refused' && reply.code === 'internal_error')
            throw new Error(`${query.service}.${query.name} failed`);
          return reply;
        });
      answers.set(key, answer);
      return answer;
    },
  };
}

/** Makes the first stops of every exchange that the rules have opened, those that closing one opens included. */
export async function startExchanges(work: UnitOfWork, home: Service): Promise<void> {
  for (let opening = work.openings.shift(); opening; opening = work.openings.shift()) {
    const slip = await openExchange(work, home, opening.id, opening.kind, opening.quote);
    if (slip) work.send(slip);
  }
}
