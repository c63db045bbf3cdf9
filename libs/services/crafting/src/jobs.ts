import { crafting, inventory, refuse } from '@fragua/contracts';
import {
  type Answer,
  done,
  type ExchangeKind,
  handle,
  itemAsset,
  pageOf,
  type PlayerId,
  readSettings,
  release,
  stillHeld,
  type Timer,
  type Work,
} from '@fragua/kernel';
import { describeJob, endOf, finishedUnits, type Job, refundOf, roll, workshops } from './workshop';

type Delivery = Omit<crafting.EndedJob, 'exchange'> & { readonly player: PlayerId; readonly cancelled: boolean };

/** Only gives. It is announced on closing, so that the notice never comes before the goods. */
export const delivery: ExchangeKind<Delivery> = {
  name: 'job',
  closed: (work, { id, terms }) => work.announce(crafting.jobFinished, { exchange: id, ...terms }),
};

async function endJob(
  work: Work,
  player: PlayerId,
  job: Job,
  type: 'JobFinished' | 'JobCancelled',
): Promise<crafting.EndedJob> {
  const workshop = await work.load(workshops, player);
  const { kind, product, successRate } = job.process;
  const cancelled = type === 'JobCancelled';
  const finished = cancelled ? finishedUnits(job, work.now) : job.quantity;
  const rolled = roll(finished, successRate, workshop.random());
  const ended = { job: job.number, kind, product, ...rolled, refunded: refundOf(job, finished) };
  const released = release(work, job.held, delivery, {
    pays: [{ player, goods: ended.refunded }],
    burns: stillHeld(job.held, ended.refunded),
    makes: [{ player, goods: [{ asset: product, quantity: rolled.made }] }],
    terms: { ...ended, player, cancelled },
  });
  workshop.append({ type, job: job.number, ...rolled, ...released });
  return { exchange: released.exchange, ...ended };
}

export const jobDue: Timer<{ player: PlayerId; job: number }> = {
  name: 'job_due',
  async fire(work, { player, job: number }) {
    const job = (await work.read(workshops, player)).jobs.find((running) => running.number === number);
    if (job) await endJob(work, player, job, 'JobFinished');
  },
};

async function findJob(work: Work, number?: number, name?: string): Promise<Answer<Job>> {
  const item = name === undefined ? undefined : await work.ask(inventory.items.get, { name });
  if (item?.status === 'refused') return item;
  const asset = item && itemAsset(item.data.key);
  const meant = (await work.read(workshops, work.player)).jobs
    .filter((job) => number === undefined || job.number === number)
    .filter(({ process }) => asset === undefined || process.item === asset || process.product === asset);
  if (meant.length > 1) return refuse('which_job', { jobs: meant.map((job) => job.number) });
  return meant[0] ? done(meant[0]) : refuse('no_job', {});
}

export const jobHandlers = [
  handle(crafting.jobs, async (work, { player, ...paging }) => {
    const [{ jobs }, { maxJobs }] = await Promise.all([
      work.read(workshops, player),
      readSettings(work, crafting.settings),
    ]);
    const rows = jobs.toSorted((a, b) => endOf(a) - endOf(b)).map((job) => describeJob(job, work.now));
    return done({ ...pageOf(rows, paging), maxJobs });
  }),

  handle(crafting.cancelJob, async (work, { job, item }) => {
    const found = await findJob(work, job, item);
    return found.status === 'refused' ? found : done(await endJob(work, work.player, found.data, 'JobCancelled'));
  }),
];
