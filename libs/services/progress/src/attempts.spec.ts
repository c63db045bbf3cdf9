import { questSchema } from '@fragua/contracts';
import { HOUR, Random, replay } from '@fragua/kernel';
import { almanacs } from './almanac';
import { attemptsOf, banking, finishings, MAX_RECENT, standingOf } from './attempts';
import { countsOf } from './deeds';
import { deal, handAt } from './hands';
import { HANDS_KEPT, journals } from './journal';
import { editsOf, questBookOf } from './quest-book';

const START = Date.parse('2030-01-14T22:00:00Z');

function bookOf(...quests) {
  const entries = quests.map((quest) => ({
    key: quest.key,
    revision: 1,
    retired: false,
    definition: questSchema.parse({ name: 'Q', ...quest }),
  }));
  const catalogue = new Map(entries.map((entry) => [entry.key, entry]));
  return questBookOf(catalogue, replay(almanacs, editsOf(catalogue, almanacs.initial, START - 1)), 'UTC');
}

const deed = (at, verb, units = 1) => ({
  type: 'DeedDone',
  at,
  edition: 1,
  forQuests: true,
  counts: countsOf([{ do: verb, names: [], units }]),
});

/** The reaction's steps, with no store and no other service. */
function follow(book, events, nowAt) {
  let state = journals.initial;
  const paid = [];
  const levels = new Map(book.active.map(({ key }) => [key, 1]));
  for (const event of events) {
    const now = nowAt(event);
    state = journals.evolve(state, event, now);
    const hand = handAt(state, 'daily', event.at, 'UTC');
    if (hand) state = replay(journals, deal(state, hand, { player: 'p', book, levels, size: 2, now }), state);
    for (let due; (due = [...finishings(state, book, now)]).length > 0;) {
      paid.push(
        ...due.filter(({ type }) => type === 'QuestFinished').map(({ key, period }) => `${key} ${period?.start ?? ''}`),
      );
      state = replay(journals, due, state);
    }
    state = replay(journals, banking(state, book, now), state);
  }
  return { state, paid: paid.sort() };
}

function progressOf(state, book, now) {
  const open = attemptsOf(state, book, now).filter(({ done }) => !done);
  return Object.fromEntries(
    open.map((attempt) => [
      attempt.id,
      attempt.quest.goals.map((goal) => standingOf(state, attempt, goal, now).progress),
    ]),
  );
}

describe('progress', () => {
  const book = bookOf(
    { key: 'a', goals: [{ do: 'earn', count: 12 }] },
    {
      key: 'b',
      after: 'a',
      goals: [
        { do: 'buy', count: 3 },
        { do: 'defeat', count: 2 },
      ],
    },
    { key: 'c', after: 'b', goals: [{ do: 'earn', count: 20 }] },
    { key: 'd', after: 'c', goals: [{ do: 'defeat', count: 500 }] },
    { key: 'high', minLevel: 2, goals: [{ do: 'buy', count: 500 }] },
    ...['x', 'y', 'z'].map((key) => ({ key, type: 'daily', goals: [{ do: 'buy', count: 4 }] })),
  );

  it.each([1, 2, 3, 4, 5, 6, 7, 8])("is the same however two services' logs are interleaved (seed %d)", (seed) => {
    const random = new Random(seed);
    const story = Array.from({ length: 120 }, (_, place) => {
      const at = START + place * 120_000;
      if (place === 40) return [0, { type: 'LevelReached', at, edition: 1, level: 2 }];
      const source = random.int(0, 1);
      return [
        source,
        random.chance(0.4) ? deed(at, 'earn', random.int(1, 4)) : deed(at, source === 0 ? 'defeat' : 'buy'),
      ];
    });
    const end = START + 5 * HOUR;
    const live = follow(
      book,
      story.map(([, event]) => event),
      ({ at }) => at,
    );
    expect(live.paid).toHaveLength(7);

    for (const bias of [0, 0.5, 1]) {
      const logs = [0, 1].map((source) => story.filter(([from]) => from === source).map(([, event]) => event));
      const arrivals = story.map(() => {
        const source = Number(random.chance(bias));
        return logs[source].shift() ?? logs[1 - source].shift();
      });
      const late = follow(book, arrivals, () => end);
      expect([late.paid, progressOf(late.state, book, end)]).toEqual([live.paid, progressOf(live.state, book, end)]);
    }
  });

  it.each([
    ['a burst', 1, MAX_RECENT + 300],
    ['weeks', 4 * HOUR, 120],
  ])('loses nothing and stays bounded over %s', (_name, gap, deeds) => {
    const long = bookOf(
      { key: 'long', goals: [{ do: 'buy', count: 9999 }] },
      { key: 'x', type: 'daily', goals: [{ do: 'buy', count: 9999 }] },
    );
    const { state } = follow(
      long,
      Array.from({ length: deeds }, (_, place) => deed(START + place * gap, 'buy')),
      ({ at }) => at,
    );
    expect(progressOf(state, long, START + deeds * gap).long).toEqual([deeds]);
    expect(state.recent.length).toBeLessThan(Math.min(deeds, MAX_RECENT));
    expect(state.banked.size).toBeLessThanOrEqual(HANDS_KEPT.daily + 1);
  });

  it('still counts a few old deeds for a quest whose opening arrives days late', () => {
    const chain = bookOf(
      { key: 'first', goals: [{ do: 'daily' }] },
      { key: 'second', after: 'first', goals: [{ do: 'buy', count: 2 }] },
    );
    const deeds = [deed(START + 1, 'buy'), deed(START + 30 * HOUR, 'buy'), deed(START, 'daily')];
    const { paid } = follow(chain, deeds, ({ at }) => (at === START ? START + 60 * HOUR : at));
    expect(paid).toEqual([expect.stringContaining('first'), expect.stringContaining('second')]);
  });

  it('deals no overlapping day when the zone changes', () => {
    const { state } = follow(book, [deed(START, 'buy')], ({ at }) => at);
    const [today] = state.hands;
    expect(handAt(state, 'daily', START + HOUR, 'Asia/Tokyo')).toBe(today);
    expect(handAt(state, 'daily', START + 3 * HOUR, 'Asia/Tokyo')).toMatchObject({
      start: today.end,
      end: Date.parse('2030-01-15T15:00:00Z'),
    });
  });

  it.each([
    ['daily', '2030-01-15T00:00:00Z', '2030-01-16T05:00:00Z'],
    ['weekly', '2030-01-21T00:00:00Z', '2030-01-28T05:00:00Z'],
  ])('deals no second %s hand for the few hours that a change of zone adds', (type, played, next) => {
    const journal = { ...journals.initial, hands: [handAt(journals.initial, type, START, 'UTC')] };
    const [start, end] = [played, next].map(Date.parse);
    for (const at of [start, start + 6 * HOUR, end - 1])
      expect(handAt(journal, type, at, 'America/Lima')).toMatchObject({ start, end });
    expect(handAt(journal, type, end, 'America/Lima').start).toBe(end);
  });

  it.each([
    ['2030-03-30T12:00:00Z', 23],
    ['2030-10-26T12:00:00Z', 25],
  ])('keeps whole the day after %s, when the clocks change', (eve, hours) => {
    const before = handAt(journals.initial, 'daily', Date.parse(eve), 'Europe/Madrid');
    const { start, end } = handAt({ ...journals.initial, hands: [before] }, 'daily', before.end, 'Europe/Madrid');
    expect([start, end]).toEqual([before.end, before.end + hours * HOUR]);
  });
});

describe('once a clock that ran ahead is set right', () => {
  const AHEAD = START + 1000 * HOUR;
  const onTime = ({ at }) => at;

  it('a deed still does not advance the quest that it opened', () => {
    const book = bookOf({ key: 'a', goals: [{ do: 'buy' }] }, { key: 'b', after: 'a', goals: [{ do: 'buy' }] });
    const deeds = [deed(AHEAD, 'buy'), deed(START, 'sell')];
    const { state, paid } = follow(book, deeds, onTime);
    expect([paid, progressOf(state, book, START)]).toEqual([['a '], { b: [0] }]);
    expect(follow(book, [...deeds, deed(START + 1, 'buy')], onTime).paid).toEqual(['a ', 'b ']);
  });

  it("a level reached meanwhile counts for today's quests", () => {
    const book = bookOf({ key: 'x', type: 'daily', goals: [{ do: 'level', count: 2 }, { do: 'buy' }] });
    const { paid } = follow(
      book,
      [{ type: 'LevelReached', at: AHEAD, edition: 1, level: 2 }, deed(START, 'buy')],
      onTime,
    );
    expect(paid).toEqual([`x ${START - 22 * HOUR}`]);
  });
});
