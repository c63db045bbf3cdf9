import { useBot } from '@fragua/testing/game';
import { REALM } from './realm.fixture';

const bot = useBot();

it('shows a large funnel to the moderator alone, and blocks only once the form is sent', async () => {
  const server = await bot.server(REALM);
  const [jefa, boss] = [server.admin(), await server.member('boss')];
  await (await server.player(boss)).say('!saldo', { name: 'boss' });
  for (let n = 0; n < 27; n++) {
    const alt = await server.game.player(`alt${n}`);
    await alt.say('!daily', { name: `@everyone **cuenta** número ${n}` });
    await alt.say(`!pagar @${boss.id} todo`);
  }
  jefa.slash('staff sospechas', { días: 3 });
  const list = await bot.discord.nextSaying(/27 cuentas nuevas/);
  expect(list).toMatchObject({ ephemeral: true, pings: [] });

  jefa.select(list, '🕳️ Embudo: boss', /pruebas/);
  const evidence = await bot.discord.nextEdit(list);
  expect(evidence.text.match(/por pago/g)).toHaveLength(25);
  expect(evidence.text).toContain('y 2 más');

  jefa.select(evidence, 'boss', /Bloquear/);
  const form = await bot.discord.nextModal();
  expect((await (await server.player(boss)).say('!daily')).status).toBe('done');
  jefa.submit(form, { Tiempo: '7d' });
  await bot.discord.nextSaying(/⛔ .*boss/);
  expect((await (await server.player(boss)).say('!pagar @alt0 1')).code).toBe('blocked');
});
