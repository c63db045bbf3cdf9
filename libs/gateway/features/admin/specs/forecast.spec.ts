import { combat } from '@fragua/contracts';
import { forecastGuild } from '@fragua/gateway/worlds';
import { starterWorld } from '@fragua/starter';
import { TestApi, textOf, useGame } from '@fragua/testing/game';

const game = useGame();

// It gives no XP, so the player stays at the level that the forecast is for.
const wolf = (attack) => ({
  key: 'lobo',
  name: 'Lobo',
  tier: 1,
  base: { hp: 30, attack, exp: 0 },
  behavior: { pack: true, aggressive: true, critChance: 0.2, abilities: ['bite'] },
});
const world = { mobs: [wolf(22)], areas: [{ key: 'monte', name: 'Monte', levels: [{ mobs: ['lobo'] }] }] };

describe('mundo simular', () => {
  it('has the win rate of the same fights played through the services', async () => {
    const guild = await game.guild(world);
    const [{ winRate, fights }] = (await (await guild.admin()).say('!mundo simular')).data.forecast.stages;
    const ana = await guild.player('ana');
    const played = 150;
    let wins = 0;
    for (let fight = 0; fight < played; fight++) {
      let report = await ana.get(combat.explore, { area: 'monte' });
      while (!report.ending) report = await ana.get(combat.auto, {});
      wins += Number(report.ending === 'won');
      await game.advance(600);
    }
    const error = Math.sqrt(winRate * (1 - winRate) * (1 / fights + 1 / played));
    expect(Math.abs(winRate - 0.5)).toBeLessThan(0.25);
    expect(Math.abs(wins / played - winRate)).toBeLessThan(4 * error);
  }, 300_000);

  it('shows what a file would change, with a chart', async () => {
    const admin = await (await game.guild(world)).admin();
    const reply = await admin.say(`!mundo simular ${JSON.stringify({ mobs: [wolf(5)] })}`);
    expect(textOf(reply)).toMatch(/monte 1 · 1 · [\d,]+ % → 100 %/);
    expect(reply.view.image!.svg).toContain('después');
  });

  it('shows a long table as a few rows from its first to its last, and attaches it whole', async () => {
    const { data, view } = await (await (await game.guild(starterWorld)).admin()).say('!mundo simular');
    const { levels } = data.forecast;
    const [, ...rows] = view.fields[1].value.split('\n');
    expect(rows).toHaveLength(9);
    expect([parseInt(rows[0]), parseInt(rows[7])]).toEqual([levels[0].level, levels.at(-1).level]);
    expect(rows[8]).toBe(`… (+${levels.length - 8})`);
    expect(view.file.content.split('\n\n')[1].split('\n')).toHaveLength(levels.length + 2);
  });

  it('models a player of so many minutes a day', async () => {
    const admin = await (
      await game.guild({ ...world, mobs: [{ ...wolf(1), base: { hp: 1, attack: 0, exp: 5 } }] })
    ).admin();
    const reply = await admin.say('!mundo simular 2 10');
    expect(reply.data.forecast).toMatchObject({ minutesPerDay: 2, days: 10 });
    expect(textOf(reply)).toMatch(/nivel · tiempo · día\n2 · \d min · 1/);
    expect(reply.view.image!.svg).toContain('días');
    for (const typed of ['2min', '2 minutos al día'])
      expect((await admin.say(`!mundo simular ${typed}`)).data.forecast).toMatchObject({ minutesPerDay: 2, days: 30 });
    const compared = await admin.say(`!mundo simular 2 3 ${JSON.stringify({ mobs: [wolf(5)] })}`);
    expect(compared.data).toMatchObject({ forecast: { days: 3 }, before: { days: 3 } });
    expect(textOf(await admin.say('!mundo simular 2000'))).toContain('de 1 a 1440');
  });

  it('takes those minutes over HTTP, with a file and without', async () => {
    const path = `/v1/guilds/${(await game.guild(world)).id}/world/forecast`;
    const api = await TestApi.start(game.gateway);
    try {
      const paced = { minutesPerDay: 2, days: 3 };
      expect((await api.get(`${path}?minutesPerDay=2&days=3`)).body).toMatchObject({ forecast: paced });
      const compared = await api.post(`${path}?minutesPerDay=2&days=3`, { mobs: [wolf(5)] });
      expect(compared.body).toMatchObject({ forecast: paced, before: paced });
      for (const refused of [await api.get(`${path}?days=3`), await api.post(`${path}?days=3`, {})])
        expect([refused.status, JSON.stringify(refused.body)]).toEqual([422, expect.stringContaining('minutesPerDay')]);
    } finally {
      await api.stop();
    }
  });

  it('runs one at a time in a guild', async () => {
    const { id } = await game.guild(world);
    const forecast = () => forecastGuild(game.gateway, id, { language: 'es', hours: 1 });
    expect(await Promise.all([forecast(), forecast()])).toMatchObject([
      { status: 'done' },
      { code: 'forecast_running' },
    ]);
    expect((await forecast()).status).toBe('done');
  });
});
