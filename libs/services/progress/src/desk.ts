import { type Achievement, combat, economy, progress, type Quest } from '@fragua/contracts';
import {
  type Aggregate,
  type Catalogue,
  type DomainEvent,
  type Instant,
  mustAsk,
  type PlayerId,
  readCatalogue,
  readSettings,
  replay,
  type Stream,
  WHOLE_GUILD,
  type Work,
} from '@fragua/kernel';
import { type Almanac, type AlmanacEvent, almanacs } from './almanac';
import { deal, handAt, roomIn } from './hands';
import { dealtTypeSchema, type Journal, type JournalEvent, journals } from './journal';
import { isDealt, type QuestBook, questBookOf } from './quest-book';
import { surveyWorld } from './survey';

type Sheet<S, E> = Pick<Stream<S, E>, 'state' | 'append'>;

/** All that one player's progress is judged with. */
export interface Desk {
  readonly work: Work;
  readonly player: PlayerId;
  readonly journal: Sheet<Journal, JournalEvent>;
  readonly almanac: Sheet<Almanac, AlmanacEvent>;
  readonly book: QuestBook;
  readonly achievements: Catalogue<Achievement>;
}

/** Takes events as the stream would, and stores none. */
function scratch<S, E extends DomainEvent>(aggregate: Aggregate<S, E>, from: S): Sheet<S, E> {
  const sheet = {
    state: from,
    append: (...events: readonly E[]) => void (sheet.state = replay(aggregate, events, sheet.state)),
  };
  return sheet;
}

function needsZone(quests: Catalogue<Quest>): boolean {
  return [...quests.values()].some(
    ({ definition: { type, startAt, endAt } }) => isDealt(type) || (startAt ?? endAt) !== null,
  );
}

/** To `look` goes through the same steps as to `record`, so a player sees what their next deed will find. */
export async function openDesk(work: Work, player: PlayerId, to: 'record' | 'look'): Promise<Desk> {
  const [ownStream, guildStream, quests, achievements] = await Promise.all([
    work.load(journals, player),
    work.load(almanacs, WHOLE_GUILD),
    readCatalogue(work, progress.quests.stream),
    readCatalogue(work, progress.achievements.stream),
  ]);
  const journal = to === 'record' ? ownStream : scratch(journals, ownStream.state);
  const almanac = to === 'record' ? guildStream : scratch(almanacs, guildStream.state);
  if (almanac.state.zone === null && needsZone(quests))
    almanac.append({ type: 'ZoneNoted', zone: (await mustAsk(work, economy.settings.get, {})).timeZone });
  const book = questBookOf(quests, almanac.state, almanac.state.zone ?? 'UTC');
  const desk = { work, player, journal, almanac, book, achievements };
  if (!journal.state.hasAttainments && quests.size + achievements.size > 0) await askAttainments(desk);
  return desk;
}

/** Combat dates what it answers, so it does not matter how far it has moved on since the event in hand. */
async function askAttainments({ work, player, journal }: Desk): Promise<void> {
  const all = await mustAsk(work, combat.attainments, { player });
  const known = journal.state;
  const levels = all.levels.filter(({ level }) => level > 1 && !known.levels.has(level));
  const clears = all.clears.filter(({ area, level }) => !known.clears.get(area)?.has(level));
  if (!known.hasAttainments || levels.length + clears.length > 0)
    journal.append({ type: 'AttainmentsNoted', levels, clears });
}

async function levelsToFinish({ work, almanac }: Desk): Promise<Map<string, number>> {
  const { survey } = almanac.state;
  if (!survey || (survey.until ?? Infinity) <= work.now)
    almanac.append({ type: 'WorldSurveyed', ...(await surveyWorld(work, almanac.state)) });
  return new Map(almanac.state.survey?.levels);
}

/** Deals the hands of the day and the week that hold `at`, as far as they have room. */
export async function dealHands(desk: Desk, at: Instant): Promise<void> {
  const { work, player, journal, almanac, book } = desk;
  for (const type of dealtTypeSchema.options) {
    if (!book.active.some((quest) => quest.type === type)) continue;
    const size = (await readSettings(work, progress.settings))[`${type}Quests`];
    const hand = handAt(journal.state, type, at, almanac.state.zone ?? 'UTC');
    if (!hand || roomIn(hand, book, size) === 0) continue;
    // Combat's log may be further behind than the one that this event came from.
    if (!journal.state.hands.includes(hand)) await askAttainments(desk);
    const levels = await levelsToFinish(desk);
    journal.append(...deal(journal.state, hand, { player, book, levels, size, now: Math.max(at, work.now) }));
  }
}
