import { crafting, inventory, refuse, shareOf } from '@fragua/contracts';
import {
  type Amount,
  type Answer,
  done,
  type ExchangeKind,
  handle,
  hold,
  isCountable,
  itemAsset,
  MAX_UNITS,
  type PlayerId,
  readSettings,
  resolveAmount,
  times,
  type Work,
} from '@fragua/kernel';
import { jobDue } from './jobs';
import { type Means, meansFor, whyNotMake, whyTooLow } from './means';
import { craftingTerms, smeltingTerms } from './terms';
import { describeJob, endOf, roll, whyNotStart, workshops } from './workshop';

interface Order {
  readonly player: PlayerId;
  readonly process: crafting.Process;
  readonly quantity: number;
  readonly batches?: number;
}

/** The terms are frozen at the quote. `maxJobs` is guarded here, where two orders at once meet on one stream. */
function batchExchange(name: crafting.ProcessKind): ExchangeKind<Order> {
  return {
    name,
    async decide(work, deal) {
      const { id: exchange, terms } = deal;
      const { player, process, quantity, batches } = terms;
      const workshop = await work.load(workshops, player);
      const { maxJobs } = await readSettings(work, crafting.settings);
      const obstacle = whyNotStart(workshop.state, process, maxJobs, batches);
      if (obstacle) return obstacle;

      if (process.seconds === 0) {
        const result = roll(quantity, process.successRate, workshop.random());
        workshop.append({ type: 'BatchMade', exchange, process, ...result });
        return done({
          gives: [{ player, goods: [{ asset: process.product, quantity: result.made }] }],
          result: { result },
        });
      }
      const started = { number: workshop.state.lastJob + 1, process, quantity, startedAt: work.now };
      const inputs = hold(deal, player);
      const job = { ...started, held: inputs.gained };
      workshop.append({ type: 'JobStarted', job: started, ...inputs });
      work.schedule(jobDue, { player, job: job.number }, endOf(job));
      return done({ result: { job: describeJob(job, work.now) } });
    },
    closed(work, { id, terms: { player, process }, outcome }) {
      if (outcome.status !== 'done' || process.seconds > 0) return;
      const result = crafting.yieldSchema.parse(outcome.data['result']);
      work.announce(crafting.batchMade, { exchange: id, player, kind: name, product: process.product, ...result });
    },
  };
}

export const batchExchanges = { craft: batchExchange('craft'), smelt: batchExchange('smelt') };

/** A share is of the ore held, or of the units that the materials make; never more than can be paid for and rolled. */
function unitsOf(player: PlayerId, process: crafting.Process, amount: Amount, means: Means): Answer<number> {
  if (typeof amount === 'number')
    return amount > MAX_UNITS ? refuse('invalid_amount', { max: MAX_UNITS }) : done(amount);
  const affordable = Math.min(...process.inputs.map(({ asset, quantity }) => Math.floor(means(asset) / quantity)));
  const share =
    process.kind === 'smelt'
      ? shareOf(player, process.item, amount, means(process.item))
      : done(resolveAmount(amount, affordable));
  // At least one, so that a player who can make none hears what is missing.
  return share.status === 'refused' ? share : done(Math.max(1, Math.min(share.data, affordable, MAX_UNITS)));
}

async function order(
  work: Work,
  process: crafting.Process,
  amount: Amount,
  batches?: number,
): Promise<Answer<crafting.Batch>> {
  const { player } = work;
  const { kind, product } = process;
  const means = await meansFor(work, process.inputs);
  if (means.status === 'refused') return means;
  const units = unitsOf(player, process, amount, means.data);
  if (units.status === 'refused') return units;
  const quantity = units.data;
  const spent = times(process.inputs, quantity);
  if (!isCountable(spent)) return refuse('invalid_amount', {});

  const { maxJobs } = await readSettings(work, crafting.settings);
  const obstacle =
    (await whyTooLow(work, process.level)) ??
    whyNotStart(await work.read(workshops, player), process, maxJobs, batches) ??
    (await whyNotMake(work, means.data, spent, [{ asset: product, quantity }]));
  if (obstacle) return obstacle;
  const exchange = work.open(batchExchanges[kind], {
    takes: [{ player, goods: spent }],
    terms: { player, process, quantity, batches },
  });
  return done({ exchange, kind, product, quantity, spent, job: null, result: null });
}

export const batchHandlers = [
  handle(crafting.craft, async (work, { item: name, quantity, batches }) => {
    const found = await work.ask(inventory.items.get, { name });
    if (found.status === 'refused') return found;
    const { key, definition, retired } = found.data;
    const process = retired ? undefined : craftingTerms(definition);
    return process ? order(work, process, quantity, batches) : refuse('not_craftable', { item: itemAsset(key) });
  }),

  handle(crafting.smelt, async (work, { item: name, quantity, batches }) => {
    const found = await work.ask(inventory.items.get, { name });
    if (found.status === 'refused') return found;
    const { key, definition } = found.data;
    const process = smeltingTerms(definition, (await readSettings(work, crafting.settings)).fuelItem);
    return process ? order(work, process, quantity, batches) : refuse('not_smeltable', { item: itemAsset(key) });
  }),
];
