import type { Change, Claim } from '../workload/claims';
import type { GuildLog } from './log';
import { count } from './records';

function netOf(changes: readonly Change[]): Map<string, number> {
  const net = new Map<string, number>();
  for (const { player, gained = [], lost = [] } of changes) {
    for (const { asset, quantity } of gained) count(net, `${player} ${asset}`, quantity);
    for (const { asset, quantity } of lost) count(net, `${player} ${asset}`, -quantity);
  }
  return net;
}

function describe(cause: string | undefined, id: string | undefined, net: ReadonlyMap<string, number>): string {
  const changes = [...net].map(([holding, by]) => `${holding} ${by > 0 ? '+' : ''}${by}`).sort();
  return `${cause}${id === undefined ? '' : ` ${id}`} (${changes.join(', ')})`;
}

/**
 * Holds what players were told to the log, both ways: each `done` happened once and just as it said, and nothing
 * happened that no `done` told of. So a command that was refused, or answered with "try again", changed nothing.
 */
export function* replyFaults(log: GuildLog, claims: readonly Claim[]): Generator<string> {
  const told = new Map<string, number>();
  const events = new Map<string, number>();
  const steps = new Set<string>();
  for (const claim of claims) {
    if (claim.is === 'exchange') count(told, describe(claim.cause, claim.id, netOf(claim.changes)));
    else if (claim.is === 'event') count(events, claim.type);
    else {
      const step = `step ${claim.step} of match ${claim.match}`;
      if (steps.has(step)) yield `reply: two moves were each told that they made ${step}`;
      if (claim.step > (log.steps.get(claim.match) ?? 0)) yield `reply: ${step} is not in the log`;
      steps.add(step);
    }
  }

  for (const [id, { cause, outcome, unasked, net }] of log.exchanges) {
    if (unasked || (outcome !== 'accepted' && net.size === 0)) continue;
    const named = describe(cause, id, net);
    const claimed = [named, describe(cause, undefined, net)].find((text) => told.has(text));
    if (claimed !== undefined && outcome === 'accepted') count(told, claimed, -1);
    else yield `reply: the log has ${outcome ?? 'undecided'} ${named}, of which no reply told`;
  }
  for (const text of told.keys()) yield `reply: a player was told of ${text}, which is not in the log`;
  for (const [type, times] of events) {
    const logged = log.eventCounts.get(type) ?? 0;
    if (logged !== times) yield `reply: ${times} replies told of a ${type}, and the log has ${logged}`;
  }
}
