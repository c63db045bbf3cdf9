import { useBot } from '@fragua/testing/game';
import { MARKET } from '../src/market.fixture';

const bot = useBot({ logIn: false });
const { game } = bot;
const languageOf = async ({ id }) => (await game.gateway.settings.of(id)).language;

describe("a new guild's language", () => {
  it.each([
    ['en-US', 'en', 'Install', 'Whispering Forest'],
    ['de', 'en', 'Install', 'Whispering Forest'],
    ['es-419', 'es', 'Instalar', 'Bosque de los Susurros'],
  ])('follows the locale %s, and so does its starter world', async (locale, language, label, forest) => {
    await bot.logIn();
    const server = bot.discord.addGuild('Tavern', { locale });
    const offer = await bot.discord.nextMessage();
    const admin = server.addMember('Ann', { admin: true });
    admin.click(offer, label);
    await bot.discord.nextEdit(offer);
    admin.say('!areas');
    expect((await bot.discord.next()).text).toContain(forest);
    expect(await languageOf(server)).toBe(language);
  });

  it('is set before the first command, if the bot was invited while it was not running', async () => {
    const server = bot.discord.addGuild('Tavern', { locale: 'en-GB' });
    await bot.logIn();
    server.addMember('Ann').slash('monedas');
    expect((await bot.discord.next()).text).toContain('coins');
  });

  it('stays Spanish where there are players or content, or an admin chose it', async () => {
    const servers = [1, 2, 3].map(() => bot.discord.addGuild('Taberna', { locale: 'en-US' }));
    await (await game.guild({}, servers[0].id)).player('ana');
    await game.guild(MARKET, servers[1].id);
    await game.guild({ settings: { language: 'es' } }, servers[2].id);
    await bot.logIn();
    for (const server of servers) {
      server.addMember('Ann').say('!balance');
      expect((await bot.discord.next()).text).toContain('monedas');
    }
  });
});
