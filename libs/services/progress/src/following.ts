import { combat, rewardEarned } from '@fragua/contracts';
import {
  contentChanged,
  type Instant,
  on,
  type PlayerId,
  type Reaction,
  settingsChanged,
  WHOLE_GUILD,
  type Work,
} from '@fragua/kernel';
import { almanacs } from './almanac';
import { countsOf, DEED_SOURCES } from './deeds';
import { dealHands, openDesk } from './desk';
import { type JournalEvent, journals } from './journal';
import { settleOrDefer } from './paying';
import type { QuestBook } from './quest-book';
import { stepHandlers } from './resets/steps';
import { scoringHandlers } from './seasons/scoring';
import { noteWorldChanged } from './survey';
import { keepTitle } from './titles';

async function record(
  work: Work,
  player: PlayerId,
  at: Instant,
  entry: (book: QuestBook) => JournalEvent,
): Promise<void> {
  const desk = await openDesk(work, player, 'record');
  desk.journal.append(entry(desk.book));
  await dealHands(desk, at);
  await settleOrDefer(desk, Math.max(at, work.now));
}

/** One reaction for all of it, so that one service's events keep their order. */
export const following: Reaction = {
  name: 'journals',
  handlers: [
    ...DEED_SOURCES.map(({ event, read }) =>
      on(event, async (work, data, { at }) => {
        const doing = read(data);
        const counts = countsOf(doing?.deeds ?? []);
        const tallies = Object.keys(counts);
        if (!doing || tallies.length === 0) return;
        await record(work, doing.player, at, (book) => {
          const forQuests = tallies.some((tally) => book.tallies.has(tally)) || undefined;
          return { type: 'DeedDone', at, edition: book.edition, counts, forQuests };
        });
      }),
    ),
    on(combat.levelReached, (work, { player, level }, { at }) =>
      record(work, player, at, ({ edition }) => ({ type: 'LevelReached', at, edition, level })),
    ),
    on(combat.levelCleared, (work, { player, area, level }, { at }) =>
      record(work, player, at, ({ edition }) => ({ type: 'LevelCleared', at, edition, area, level })),
    ),
    on(rewardEarned, async (work, { player, title }, { source }) => {
      if (source !== 'progress' && title !== null) keepTitle(await work.load(journals, player), title);
    }),
    ...scoringHandlers,
    ...stepHandlers,
    on(contentChanged, async (work, _change, { source }) => {
      if (source !== 'progress') await noteWorldChanged(work);
    }),
    on(settingsChanged, async (work, { changes }) => {
      const zone = changes.find(({ name }) => name === 'timeZone')?.to;
      if (typeof zone === 'string') (await work.load(almanacs, WHOLE_GUILD)).append({ type: 'ZoneNoted', zone });
      if (zone !== undefined || changes.some(({ name }) => name === 'fuelItem')) await noteWorldChanged(work);
    }),
  ],
};
