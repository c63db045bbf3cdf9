import { useBot } from '@fragua/testing/game';
import { REALM } from './realm.fixture';

const bot = useBot();

it('posts a boost where it was made, and its end as a second message', async () => {
  const jefa = (await bot.server(REALM)).admin();
  jefa.slash('staff evento', { orden: 'xp x2 1h "@everyone"' });
  await bot.discord.nextSaying(/Evento creado/);
  const start = await bot.discord.nextSaying(/Empieza el evento/);
  expect(start).toMatchObject({ channel: jefa.channel, pings: [], text: expect.stringContaining('XP ×2') });
  await bot.game.advance(3600);
  expect(await bot.discord.nextSaying(/Ha terminado el evento/)).toMatchObject({ pings: [] });
  expect(bot.discord.current(start).text).toContain('Empieza el evento');
});
