import { forecastWorld } from '@fragua/analysis';
import { MemoryGame, ScriptedPlayer } from '@fragua/testing/game';
import { glen } from './glen.fixture';

/** Before it, a level turns on which visit to the shop a quest falls before. */
const SETTLED = 25 * 60;

it.each([
  ['in two hours without a break', { hours: 2 }, 120, 1],
  ['at 30 minutes a day', { minutesPerDay: 30, days: 3 }, 30, 3],
])(
  'the forecast is within a quarter of a scripted player on the real services, %s',
  async (_, options, minutesADay, days) => {
    const game = await MemoryGame.start(glen);
    const player = new ScriptedPlayer(game, game.player(), glen, { minutesADay });
    await player.play(days).finally(() => game.stop());
    const { levels, clears } = forecastWorld(glen, options);

    const compared = levels.flatMap(({ level, seconds }) => {
      const real = player.when('level', level)?.seconds;
      return real && (level === 5 || real >= SETTLED) ? { level, error: Math.abs(seconds! / real - 1) } : [];
    });
    expect(compared.length).toBeGreaterThan(5);
    expect(compared.filter(({ error }) => error > 1 / 4)).toEqual([]);
    expect(Math.abs(levels.at(-1)!.level - player.level)).toBeLessThanOrEqual(1);
    expect(clears.find(({ boss }) => boss)!.day ?? 1).toBe(player.when('boss', 'ogro')!.day);
    expect(game.faults).toEqual([]);
  },
);
