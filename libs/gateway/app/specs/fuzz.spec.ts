import { isRefusalCode, viewSchema } from '@fragua/contracts';
import { CELLS } from '@fragua/engine';
import {
  LongActions,
  MAX_ACTION,
  readAction,
  readingsOf,
  splitCommand,
  wordingOf,
  writeAction,
} from '@fragua/gateway/chat';
import { LANGUAGES, Random } from '@fragua/kernel';
import { choicesOf, takeTour, tourWorld, useGame } from '@fragua/testing/game';
import { COMMANDS } from '../src/features';

// FUZZ_SEEDS=20 runs more. A failure shows its input.
const SEEDS = Array.from({ length: Number(process.env.FUZZ_SEEDS ?? 1) }, (_, seed) => seed + 1);
const ROUNDS = 4;

const KEYS = ['constructor', '__proto__', 'toString', 'hasOwnProperty', 'prototype', 'length'];
/** Not left to chance: tried in every argument, and in every input of a form. */
const ALWAYS = ['constructor', '__proto__', 'a\0', 'a\ud800'];
const ODD = [
  ...KEYS,
  ...KEYS.map((key) => `@${key}`),
  ...['\0', 'te\0a', '\ud800', 'a\udc00', '🐉'.repeat(50).slice(1), `${'x'.repeat(99)}🐉`, `${'x'.repeat(199)}🐉`],
  ...['', ' ', '\n', '\u202e', '\u200b', 'İ', 'ß', 'a\u0301'.repeat(90), 'x'.repeat(3000), '1 '.repeat(600)],
  ...['0', '-1', '1.5', '1e3', '1e999', 'NaN', '٣', '0x10', '2147483648', '999999999999999', '9007199254740993'],
  ...[
    '"',
    '""',
    '“',
    '`',
    '```',
    '\\',
    '%',
    '%00',
    '&',
    '=',
    '?',
    '#',
    '/',
    '../..',
    '.',
    ',',
    '->',
    "'; --",
    '$&',
    '.*',
  ],
  ...['<@', '<@>', '<@&1>', '@everyone', '<@123456789012345678>', 'bot', '{user}', '{constructor}', 'item:', 'item:\0'],
  ...['null', '[]', '{}', '{"__proto__": {"polluted": 1}}', '{"items": {"constructor": 1}}', '"\\u0000"', '&a [*a]'],
  ...KEYS.slice(0, 2).map((key) => JSON.stringify({ items: [{ key, name: key, type: 'material' }] })),
  ...KEYS.slice(0, 2).map((key) => `${key}: 1`),
];

const ITEMS = tourWorld.items.map(({ key }) => key);
const SOUND = {
  item: ITEMS,
  offer: ['tea', 'badge'],
  area: ['quarry'],
  mob: ['mole'],
  deck: ['Diggers', 'Moles'],
  card: ['Digger', 'Burrower', '#2'],
  mutation: ['pick>mattock'],
  quest: ['rise', 'cull'],
  achievement: ['shopper'],
  raid: ['swarm'],
  boost: ['quick-1'],
  income: ['wage'],
  rank: ['veteran'],
  skill: ['1'],
  name: [...ITEMS, '1'],
  amount: ['1', '2', 'all', 'half'],
  number: ['0', '1', '2'],
  player: ['@ana', '@bea', '<@cid>'],
  opponent: ['@ana', '@bea', 'bot'],
  cell: CELLS,
  word: [...ITEMS, 'buy', 'prefix', 'timeZone', 'fuelItem', 'staffRole', 'dailyCoins', 'shop'],
  text: ['2 tin', '5 coins', '1 peat for 1 coins', '1 xp, 3 gems', '7'],
  file: ['world.json'],
};

/** Mostly plausible, so that an odd value gets past the first check and reaches whatever lies behind it. */
function inventor(random) {
  const odd = () => random.pick(ODD);
  const sound = ({ kind, choices }) => random.pick(choices ? Object.keys(choices) : SOUND[kind]);
  const spoilt = (text) => {
    const at = random.int(0, text.length);
    return random.pick([
      odd(),
      odd(),
      `${text} ${odd()}`,
      text.slice(0, at) + odd() + text.slice(at + random.int(0, 2)),
    ]);
  };
  const spoil = (values) => {
    const entries = Object.entries(values);
    const target = random.int(0, entries.length);
    const changed = entries.map(([name, value], place) => [name, place === target ? spoilt(value) : value]);
    return Object.fromEntries(random.chance(0.15) ? [...changed, [random.pick(KEYS), odd()]] : changed);
  };
  const argsOf = (command, hidden) => {
    const given = Object.entries(command.args).filter(
      ([, arg]) => arg.required || random.chance(arg.hidden ? hidden : 0.6),
    );
    return spoil(Object.fromEntries(given.map(([name, arg]) => [name, sound(arg)])));
  };
  return {
    sound,
    spoil,
    spoilt,
    inputsFor(command) {
      const wording = wordingOf(command, random.pick(LANGUAGES));
      const pressed = { action: writeAction({ command: command.id, args: argsOf(command, 0.5), owners: [] }) };
      if (!wording) return [pressed];
      const typed = [random.pick([wording.name, ...(wording.aliases ?? [])]), ...Object.values(argsOf(command, 0))];
      return [
        { text: `!${typed.join(' ')}` },
        random.pick([pressed, { command: command.id, args: argsOf(command, 0) }]),
      ];
    },
    surroundings() {
      const bytes = Buffer.from(odd());
      const attachment = { name: random.pick(['w.json', odd()]), size: bytes.length, read: async () => bytes };
      return random.pick([{}, {}, {}, {}, { attachment }, { name: odd() }]);
    },
  };
}

it.each(SEEDS)('splits any text into a few readings (seed %i)', (seed) => {
  const random = new Random(`parser ${seed}`);
  const misread = [];
  const words = [...ODD, ...Object.values(SOUND).flat()];
  for (const command of COMMANDS.commands) {
    for (let round = 0; round < 15; round++) {
      const line = Array.from({ length: random.int(0, 8) }, () => random.pick(words)).join(random.pick([' ', '']));
      const readings = readingsOf(command.args, splitCommand(`!x ${line}`, '!').rest);
      const known = readings.every(({ args }) => Object.keys(args).every((name) => Object.hasOwn(command.args, name)));
      if (!known || readings.length < 1 || readings.length > 8) misread.push([command.id, line]);
    }
  }
  expect(misread).toEqual([]);
});

describe('the chat', () => {
  const game = useGame();

  /** A guild in the midst of play, and a way to speak in it that notes every answer which is not a result or a refusal. */
  async function sitting(seed) {
    const random = new Random(`chat ${seed}`);
    const invent = inventor(random);
    const guild = await game.guild(tourWorld);
    const players = [await guild.player('ana'), await guild.player('bea')];
    await takeTour(guild, ...players);
    const admin = await guild.admin();
    await admin.grant({ coins: 5000, items: Object.fromEntries(ITEMS.slice(0, 4).map((key) => [key, 9])) });

    const faults = [];
    const tally = { done: 0, refused: 0 };
    const send = async (speaker, input, more = {}) => {
      const shown = JSON.stringify({ admin: speaker.admin, input, ...more }).slice(0, 600);
      const reply = await speaker.chat(input, more).catch((error) => void faults.push(`${shown} threw ${error.stack}`));
      faults.push(...game.faults.splice(0).map((fault) => `${shown} logged ${fault}`));
      if (!reply) return undefined;
      const { status, code, view } = reply;
      // A reset waits for a pot by the clock, which stands still here.
      const isWaiting = status === 'pending' && reply.data?.reset !== undefined;
      const answered =
        status === 'done' || isWaiting || (status === 'refused' && isRefusalCode(code) && code !== 'internal_error');
      const actions = [...choicesOf(view).map(({ action }) => action), view.form?.action ?? ''];
      const says = view.text || view.title || view.form || view.file || view.fields?.length;
      if (
        !answered ||
        !says ||
        !viewSchema.safeParse(view).success ||
        actions.some(({ length }) => length > MAX_ACTION)
      )
        faults.push(`${shown} got ${JSON.stringify(reply).slice(0, 600)}`);
      tally[status]++;
      return reply;
    };
    return { random, invent, players, admin, faults, tally, send };
  }

  const eachSpoilt = (values) =>
    Object.keys(values).flatMap((name) => ALWAYS.map((text) => ({ ...values, [name]: text })));
  const filledIn = ({ inputs }) => Object.fromEntries(inputs.map(({ name, value = '' }) => [name, value]));
  afterEach(() => expect({}.polluted).toBeUndefined());

  it('answers the worst texts in every argument of every command, and any text as a command or a button', async () => {
    const { invent, players, admin, faults, send } = await sitting(0);
    for (const command of COMMANDS.commands) {
      const sound = Object.fromEntries(Object.entries(command.args).map(([name, arg]) => [name, invent.sound(arg)]));
      for (const args of eachSpoilt(sound))
        await send(command.admin ? admin : players[0], { command: command.id, args });
    }
    for (const text of ODD)
      for (const input of [{ text }, { action: text }, { command: text, args: {} }]) await send(admin, input);
    expect(faults).toEqual([]);
  });

  it("answers them in every input of the editors' forms", async () => {
    const { admin, faults, send } = await sitting(0);
    let forms = 0;
    const editors = ['item-edit pick', 'offer-edit tea', 'mob-edit mole', 'area-edit quarry', 'area-level quarry 1'];
    for (const text of [...editors, 'mutation-edit pick']) {
      const panel = await send(admin, { text });
      expect([text, panel.status]).toEqual([text, 'done']);
      for (const { action } of choicesOf(panel.view).filter((choice) => choice.action.startsWith('editor-form'))) {
        const { form } = (await send(admin, { action })).view;
        for (const values of eachSpoilt(filledIn(form))) await send(admin, { action: form.action, values });
        forms++;
      }
    }
    expect(faults).toEqual([]);
    expect(forms).toBeGreaterThan(10);
  });

  it.each(SEEDS)('answers random commands, buttons and forms with a result or a refusal (seed %i)', async (seed) => {
    const { random, invent, players, admin, faults, tally, send } = await sitting(seed);
    let followed = 0;

    /** Goes on from a reply as a person would, with a slip in most steps. */
    const follow = async (speaker, first) => {
      for (let [reply, steps] = [first, 0]; reply && steps < (speaker.admin ? 6 : 2); steps++, followed++) {
        const { form } = reply.view;
        const choices = choicesOf(reply.view).filter(({ action }) => !action.startsWith('erase-me?'));
        if (form) {
          reply = await send(
            speaker,
            { action: form.action, values: invent.spoil(filledIn(form)) },
            invent.surroundings(),
          );
        } else if (choices.length > 0) {
          const { action } = random.pick(choices);
          const read = readAction((await game.gateway.get(LongActions).expand(action)) ?? '');
          const altered = random.chance(0.8)
            ? writeAction({ ...read, args: invent.spoil(read.args) })
            : invent.spoilt(action);
          const odd = await send(speaker, { action: altered });
          reply = odd?.status === 'done' ? odd : await send(speaker, { action });
        } else return;
      }
    };

    for (let round = 0; round < ROUNDS; round++) {
      for (const command of random.shuffle(COMMANDS.commands)) {
        const asAdmin = command.admin ? round > 0 : round === 0;
        const speaker = asAdmin ? admin : random.pick(players);
        for (const input of invent.inputsFor(command))
          await follow(speaker, await send(speaker, input, invent.surroundings()));
      }
      await game.advance(45);
    }
    expect(faults).toEqual([]);
    expect(Math.min(tally.done, tally.refused, followed)).toBeGreaterThan(100);
  });
});
