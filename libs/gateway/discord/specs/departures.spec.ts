import { CleanUps } from '@fragua/gateway/core';
import { useBot } from '@fragua/testing/game';
import { eventually } from '@fragua/testing/store';
import { sql } from 'kysely';
import { REALM } from './realm.fixture';

const bot = useBot();
const { game } = bot;
const DAYS = 86_400;

async function rowsOf(table, { id }) {
  return (await sql`select 1 from ${sql.id('gateway', table)} where guild = ${id}`.execute(game.database)).rows.length;
}
const noted = (guild, rows) => eventually(async () => expect(await rowsOf('discord_departures', guild)).toBe(rows));

async function playedIn() {
  const ana = await (await bot.server(REALM)).member('Ana');
  ana.say('!monedas');
  await bot.discord.next();
  return ana.guild;
}

async function peopleAfter(days, ...guilds) {
  await game.advance(days * DAYS);
  await game.gateway.get(CleanUps).hourly();
  return Promise.all(guilds.map(async (guild) => (await rowsOf('people', guild)) > 0));
}

it('erases the people of a server 30 days after a removal, but not after a return or an outage', async () => {
  const [removed, back, down] = [await playedIn(), await playedIn(), await playedIn()];
  down.lose(true);
  removed.lose();
  back.lose();
  await noted(removed, 1);
  await noted(back, 1);
  expect(await peopleAfter(29, removed, back, down)).toEqual([true, true, true]);
  bot.discord.addGuild('Taberna', { id: back.id });
  await noted(back, 0);
  expect(await peopleAfter(1, removed, back, down)).toEqual([false, true, true]);
  await noted(removed, 0);
});

it('notices a removal while it was off, erases nobody while it is off, and leaves guilds without a bot alone', async () => {
  const removed = await playedIn();
  const byHttp = await game.guild(REALM, bot.discord.newGuildId());
  await byHttp.player('bea', { coins: 1 });
  await bot.logOut();
  removed.lose();
  await bot.logIn();
  await noted(removed, 1);
  await bot.logOut();
  expect(await peopleAfter(31, removed, byHttp)).toEqual([true, true]);
  await bot.logIn();
  expect(await peopleAfter(0, removed, byHttp)).toEqual([false, true]);
});
