import { readParsedWorld } from '@fragua/content';
import { MemoryGame, ScriptedPlayer } from '@fragua/testing/game';
import { starterWorld } from '../src/world';

const world = readParsedWorld(starterWorld).world!;
const bosses = world.areas.flatMap(({ levels }) => levels.flatMap(({ bossKey }) => bossKey ?? []));
const MOST_DAYS = 35;

let player;

beforeAll(async () => {
  const game = await MemoryGame.start(world, process.env.PACING_SEED);
  player = new ScriptedPlayer(game, game.player(), world, { minutesADay: 30 });
  await player.play(MOST_DAYS, () => player.when('boss', bosses.at(-1)));
  // It goes for the last boss before the story sends it there.
  await player.play(1);
  await game.stop();
  expect(game.faults).toEqual([]);
  if (process.env.PACING_SEED) console.table(player.milestones.filter(({ kind }) => kind === 'boss'));
}, 600_000);

describe('at 30 minutes a day, a scripted player', () => {
  it('beats the first boss on day 1, and the last no sooner than day 21', () => {
    expect(bosses.filter((boss) => !player.when('boss', boss))).toEqual([]);
    expect(player.when('boss', bosses[0]).day).toBe(1);
    expect(player.when('boss', bosses.at(-1)).day).toBeGreaterThanOrEqual(21);
  });

  it('enters a new level of an area, or beats a new boss, at least every third day', () => {
    const days = player.milestones.filter(({ kind }) => kind === 'place' || kind === 'boss').map(({ day }) => day);
    expect(Math.max(...days.slice(1).map((day, place) => day - days[place]))).toBeLessThanOrEqual(3);
  });

  it('works every level of every area, and finishes every story quest but the duels', () => {
    const places = world.areas.flatMap(({ key, levels }) => levels.map(({ level }) => `${key}/${level}`));
    expect(places.filter((place) => !player.when('place', place))).toEqual([]);
    const left = world.quests.filter(({ key, type }) => type === 'story' && !player.when('quest', key));
    expect(left).toEqual(world.quests.filter(({ goals }) => goals.some((goal) => goal.do === 'duel_win')));
  });
});
