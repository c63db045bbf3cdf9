import { crafting } from '@fragua/contracts';
import { one } from './adventures';
import { moved, recorded } from './claims';
import type { Deed, Visit } from './visit';

async function make(visit: Visit, command: typeof crafting.craft, item: string): Promise<void> {
  const batch = await visit.play(command, { item, quantity: visit.amount(2) }, (reply) => {
    const gained = [{ asset: reply.product, quantity: reply.result?.made ?? 0 }];
    return moved(reply.kind, reply.exchange, { player: visit.me, lost: reply.spent, gained });
  });
  if (batch?.job && visit.random.chance(0.2)) await cancel(visit, batch.job.job);
}

function cancel(visit: Visit, job?: number): Promise<unknown> {
  return visit.play(crafting.cancelJob, { job }, ({ exchange, product, made, refunded }) =>
    moved('job', exchange, { player: visit.me, gained: [{ asset: product, quantity: made }, ...refunded] }),
  );
}

async function mutate(visit: Visit): Promise<unknown> {
  const item = visit.oneOf('dagger', 'sand');
  const quoted = await visit.play(crafting.quoteMutation, { item }, () => recorded('MutationQuoted'));
  if (!quoted) return undefined;
  const confirm = (): Promise<unknown> =>
    visit.play(crafting.confirmMutation, { quote: quoted.quote }, ({ exchange, from, to, cost, outcome }) => {
      const gained = one(outcome === 'mutated' ? to : outcome === 'kept' ? from : null);
      return moved('mutation', exchange, { player: visit.me, lost: [...one(from), ...cost], gained });
    });
  return Promise.all([confirm(), visit.random.chance(0.3) && confirm()]);
}

export const CRAFTS: readonly Deed[] = [
  { name: 'craft', weight: 5, run: (visit) => make(visit, crafting.craft, visit.oneOf('dagger', 'sword')) },
  { name: 'smelt', weight: 6, run: (visit) => make(visit, crafting.smelt, visit.oneOf('ore', 'ore', 'sand')) },
  { name: 'cancel a job', weight: 1, run: (visit) => cancel(visit) },
  { name: 'mutate', weight: 4, run: mutate },
];
