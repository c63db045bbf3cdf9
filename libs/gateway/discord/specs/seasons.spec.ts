import { useBot } from '@fragua/testing/game';
import { REALM } from './realm.fixture';

const bot = useBot();
const { game } = bot;

it('plans a season by slash, and announces its start and its end where it was planned', async () => {
  const server = await bot.server(REALM);
  const [jefa, ana] = [server.admin(), await server.member('Ana')];
  jefa.channel = server.discord.addChannel('anuncios');
  jefa.slash('temporada iniciar', { nombre: '**Verano** @everyone', fin: '2sem' });
  jefa.click(await bot.discord.nextSaying(/Nueva temporada/), 'Empezar');
  await bot.discord.nextSaying(/Empieza la temporada/);
  const announced = await bot.discord.nextSaying(/Empieza la temporada/);
  expect(announced).toMatchObject({ channel: jefa.channel, pings: [] });

  ana.slash('daily', {});
  await bot.discord.nextSaying(/100 monedas/);
  await game.settle();
  jefa.slash('temporada terminar', {});
  jefa.click(await bot.discord.nextSaying(/¿Terminar ya[^]*🥇 Ana/), 'Sí, terminarla');
  await bot.discord.nextSaying(/premios están pagados[^]*🥇 Ana/);
  await game.advance(5);
  expect(await bot.discord.nextSaying(/premios están pagados[^]*🥇 Ana/)).toMatchObject({ channel: jefa.channel });
});
