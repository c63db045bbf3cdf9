import { TOPICS } from '@fragua/contracts';
import { COMMANDS } from '@fragua/gateway';
import { isCompleted, subcommandOf, wordingOf } from '@fragua/gateway/chat';
import { LANGUAGES } from '@fragua/kernel';
import { useBot } from '@fragua/testing/game';
import { REALM, SAMPLES } from './realm.fixture';

const bot = useBot();
const FILE = { name: 'mundo.json', data: '{}' };

const shownArgs = (command) => Object.entries(command.args).filter(([, arg]) => !arg.hidden);

function sample({ kind, choices }, other) {
  if (kind === 'player') return other;
  if (kind === 'file') return FILE;
  if (kind === 'choice') return Object.keys(choices)[0];
  return kind === 'number' ? Number(SAMPLES.number) : SAMPLES[kind];
}

function optionsOf(command, args, language, other) {
  return Object.fromEntries(args.map(([key, arg]) => [wordingOf(command, language)!.args[key][0], sample(arg, other)]));
}

/** Does something as a member, waits for the reply to it, and tells with which arguments the command ran. */
async function ran(command, member, act) {
  const run = jest.spyOn(command, 'run');
  const from = bot.discord.shown.length;
  // A duel's open hand is edited again when the duel changes, which answers nothing new.
  const earlier = new Set(bot.discord.shown.map(({ message }) => message?.id));
  const isReply = (message) => !earlier.has(message.id) && (message.replyTo?.id === id || message.answers === member);
  const { id } = act();
  await bot.discord.until(`a reply to ${command.id}`, () =>
    bot.discord.shown.slice(from).some((shown) => shown.modal || isReply(shown.message)),
  );
  const args = run.mock.calls[0]?.[1];
  run.mockRestore();
  return args;
}

it.each(TOPICS)(
  'answers every command about %s by prefix, by mention and by slash, in both languages',
  async (topic) => {
    const server = await bot.server(REALM);
    const [jefa, luis] = [server.admin(), await server.member('Luis')];
    const player = await server.game.player(jefa.id, { coins: 1000, items: { cobre: 50 } });
    if (topic === 'fights') {
      const metadata = { slot: 'weapon', abilities: [{ name: SAMPLES.skill, effects: [{ type: 'strike' }] }] };
      await server.game.define({ items: [{ key: 'hoz', name: 'Hoz', type: 'equipment', metadata }] });
      await player.grant({ items: { hoz: 1 } });
      await player.say('equipar hoz');
    }
    const commands = COMMANDS.commands.filter((command) => command.topic === topic && command.wording);
    expect(commands).not.toEqual([]);

    for (const command of commands) {
      const all = shownArgs(command);
      const needed = all.filter(([, arg]) => arg.required);
      const [es, en] = LANGUAGES.map((language) => wordingOf(command, language)!.name);
      const [slashEs, slashEn] = LANGUAGES.map((language) => {
        const wording = wordingOf(command, language)!;
        return wording.group ? `${wording.group.name} ${subcommandOf(wording)}` : wording.name;
      });
      const typed = needed.flatMap(([, arg]) => (arg.kind === 'file' ? [] : `${sample(arg, luis)}`)).join(' ');
      const files = needed.some(([, arg]) => arg.kind === 'file') ? [FILE] : [];
      const keysOf = async (act) => [
        command.id,
        Object.keys((await ran(command, jefa, act)) ?? { 'did not run': true }),
      ];
      const keys = (args) => [command.id, args.map(([key]) => key)];

      expect(await keysOf(() => jefa.say(`!${es} ${typed}`, ...files))).toEqual(keys(needed));
      expect(await keysOf(() => jefa.say(`${server.discord.bot} ${en} ${typed}`, ...files))).toEqual(keys(needed));
      if (command.slash === false) continue;
      expect(await keysOf(() => jefa.slash(slashEs, optionsOf(command, needed, 'es', luis)))).toEqual(keys(needed));
      expect(await keysOf(() => jefa.slash(slashEn, optionsOf(command, all, 'en', luis)))).toEqual(keys(all));

      for (const [key, { kind }] of all.filter(([, arg]) => isCompleted(arg.kind))) {
        const choices = await jefa.autocomplete(slashEs, {
          [wordingOf(command, 'es')!.args[key][0]]: SAMPLES[kind].slice(0, 2),
        });
        expect(choices.map(({ value }) => value.toLowerCase())).toContain(SAMPLES[kind].toLowerCase());
      }
      if (command.admin) {
        expect(await ran(command, luis, () => luis.say(`!${es} ${typed}`, ...files))).toBeUndefined();
        expect(
          await ran(command, luis, () => luis.slash(slashEs, optionsOf(command, needed, 'es', jefa))),
        ).toBeUndefined();
      }
    }
    await bot.logOut();
    bot.discord.unread.splice(0);
    expect(bot.discord.pings.filter((id) => id !== luis.id && id !== jefa.id)).toEqual([]);
  },
);
