import { CONTENT_KINDS, crafting, economy, type Offer, progress, type Quest, windowOf } from '@fragua/contracts';
import {
  activeEntries,
  type ContentKind,
  done,
  handle,
  type Instant,
  mustAsk,
  readCatalogue,
  SECOND,
  type Timer,
  WHOLE_GUILD,
  type Work,
} from '@fragua/kernel';
import { type Almanac, almanacs, type Survey } from './almanac';
import { isDealt } from './quest-book';
import { levelToFinish, reachOf } from './reach';

/** An import is many changes, and only the last is worth a survey. */
const SURVEY_AFTER = 10 * SECOND;

async function allOf<T>(work: Work, kind: ContentKind<T>): Promise<T[]> {
  const all: T[] = [];
  let cursor: string | undefined;
  do {
    const { rows, next } = await mustAsk(work, kind.list, { cursor, limit: 500 });
    all.push(...rows.map(({ definition }) => definition));
    cursor = next ?? undefined;
  } while (cursor !== undefined);
  return all;
}

function shopAt(offers: readonly Offer[], zone: string, now: Instant): { open: Offer[]; until: Instant | null } {
  let until = Infinity;
  const open = offers.filter((offer) => {
    const { start, end } = windowOf(offer, zone);
    for (const change of [start ?? 0, (end ?? Infinity) + 1]) if (change > now) until = Math.min(until, change);
    return offer.enabled && offer.stock !== 0 && (start ?? now) <= now && now <= (end ?? now);
  });
  return { open, until: Number.isFinite(until) ? until : null };
}

async function activeQuests(work: Work): Promise<Quest[]> {
  return activeEntries(await readCatalogue(work, progress.quests.stream)).map(({ definition }) => definition);
}

/** Asks the owners of the world what is within reach at which level. Only the levels are kept, and none of their content. */
export async function surveyWorld(work: Work, { topics: { off } }: Almanac): Promise<Survey> {
  const quests = await activeQuests(work);
  const pool = quests.filter(({ type }) => isDealt(type));
  const hasDuels = quests.some(({ goals }) => goals.some((goal) => goal.do === 'duel_win'));
  const [items, offers, mobs, areas, mutations, raids, decks, { fuelItem }, { timeZone }] = await Promise.all([
    allOf(work, CONTENT_KINDS.items),
    allOf(work, CONTENT_KINDS.offers),
    allOf(work, CONTENT_KINDS.mobs),
    allOf(work, CONTENT_KINDS.areas),
    allOf(work, CONTENT_KINDS.mutations),
    allOf(work, CONTENT_KINDS.raids),
    hasDuels ? allOf(work, CONTENT_KINDS.decks) : [],
    mustAsk(work, crafting.settings.get, {}),
    mustAsk(work, economy.settings.get, {}),
  ]);
  const { open, until } = shopAt(offers, timeZone, work.now);
  const world = {
    items,
    offers: open,
    mobs,
    areas,
    mutations,
    quests,
    raids,
    decks: decks.map(({ name }) => name),
    fuelItem,
    off,
  };
  const reach = await reachOf(world, () => work.pause());
  const levels = pool.flatMap((quest): Survey['levels'] => {
    const level = levelToFinish(quest, reach);
    return level === undefined ? [] : [[quest.key, level]];
  });
  return { levels, until };
}

/** It surveys even if a dealing has done so since, as that one may have read the world just before the change. */
export const surveyDue: Timer<number> = {
  name: 'survey',
  async fire(work, changes) {
    const almanac = await work.load(almanacs, WHOLE_GUILD);
    if (almanac.state.changes === changes)
      almanac.append({ type: 'WorldSurveyed', ...(await surveyWorld(work, almanac.state)) });
  },
};

/** With no quest to deal there is nothing to survey, but topics are kept all the same. */
export async function noteWorldChanged(work: Work, topics?: progress.ClosedTopics): Promise<void> {
  const deals = (await activeQuests(work)).some(({ type }) => isDealt(type));
  if (!deals && !topics) return;
  const almanac = await work.load(almanacs, WHOLE_GUILD);
  almanac.append({ type: 'WorldChanged', ...(topics && { topics }) });
  if (deals) work.schedule(surveyDue, almanac.state.changes, work.now + SURVEY_AFTER);
}

export const noteTopics = handle(progress.noteTopics, async (work, topics) => {
  if (topics.edition > (await work.read(almanacs, WHOLE_GUILD)).topics.edition) await noteWorldChanged(work, topics);
  return done({});
});
