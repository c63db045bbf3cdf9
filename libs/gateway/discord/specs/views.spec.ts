import { inventory } from '@fragua/contracts';
import { COMMANDS } from '@fragua/gateway';
import { commandOf, LongActions, readAction } from '@fragua/gateway/chat';
import { discordObjection } from '@fragua/testing/discord';
import { choicesOf, textOf, useGame } from '@fragua/testing/game';
import fc from 'fast-check';
import { actionIn, modalOf } from '../src/render/components';
import { payloadOf } from '../src/render/message';
import { TEXTS } from '../src/texts';
import { ITEM_COUNT, keyOf, padded, vastWorld } from './vast.fixture';

const game = useGame();
const setting = { texts: TEXTS.es, names: new Map() };
/** How each name of the world starts. */
const MARKS = /[IMADC]\d+\./g;
const [ANA, LUIS] = ['123456789012345678', '223456789012345678'];

/** Plays a guild of the longest names through every command and every kind of button, and keeps the views. */
class Tour {
  /** Each with its command and refusal code. */
  readonly views = [];
  readonly reached = new Set();
  private readonly pressed = new Set();
  guild;
  players;

  async open() {
    this.guild = await game.guild(vastWorld());
    this.players = await Promise.all([ANA, LUIS].map((user) => this.guild.admin(user)));
    for (const player of this.players) {
      await game.gateway.people.playerOf(this.guild.id, player.user, padded('', 32));
      await player.grant({ coins: 1e12, gems: 1e12 });
      for (let from = 0; from < ITEM_COUNT; from += 100) {
        const keys = Array.from({ length: 100 }, (_, place) => [
          keyOf('i', from + place),
          from + place === 1 ? 3 : 1e11,
        ]);
        await player.grant({ items: Object.fromEntries(keys) });
      }
    }
  }

  keep(what, view) {
    this.views.push([what, { ...view, file: undefined }]);
  }

  /** Whichever of the two players a button is for presses it. */
  async send(input, first = this.players[0]) {
    let reply = await first.chat(input);
    if (['not_yours', 'not_your_turn'].includes(reply.code))
      reply = await this.players.find((other) => other !== first).chat(input);
    const id = (await commandOf(game.gateway, input, '!'))!.id;
    this.reached.add(id);
    this.keep(`${id} ${reply.code ?? 'done'}`, reply.view);
    return reply;
  }

  /** Presses each kind of button that a view leads to, once in the whole tour. */
  async explore(input) {
    const { view } = await this.send(input);
    if (view.form) {
      const filled = view.form.inputs.map(({ name }) => [name, padded('', 4000)]);
      await this.send({ action: view.form.action, values: Object.fromEntries(filled) });
    }
    const pickers = (view.controls ?? []).flat().filter(({ kind }) => kind === 'picker');
    for (const { action } of pickers.filter(({ action }) => action.startsWith('editor-role')))
      if (!this.reached.has('editor-role')) await this.send({ action, values: { picked: LUIS } });
    for (const { action } of choicesOf(view)) {
      const { command, args } = readAction(await game.gateway.get(LongActions).expand(action));
      const kind = [command, Object.keys(args), args.section].join();
      if (this.pressed.has(kind) || command === 'erase-me' || (command === 'reset' && args.shownAt)) continue;
      this.pressed.add(kind);
      await this.explore({ action });
    }
  }

  sample({ kind, choices }) {
    const named = {
      item: 'i',
      offer: 'i',
      name: 'i',
      area: 'a',
      mob: 'm',
      quest: 'q',
      achievement: 'l',
      raid: 'r',
      boost: 'b',
      income: 's',
      rank: 'n',
    }[kind];
    if (named) return [keyOf(named, 0)];
    if (choices) return Object.keys(choices).filter((choice) => !['install', 'update', 'retire'].includes(choice));
    const samples = { deck: padded('D0.'), card: padded('C2.'), mutation: `${keyOf('i', 0)}>${keyOf('i', 3)}` };
    return [
      { ...samples, player: `@${LUIS}`, opponent: `@${LUIS}`, amount: '2', number: '2', cell: 'C6' }[kind] ??
        padded('', 200),
    ];
  }

  async everyCommand() {
    for (const { id, args } of COMMANDS.commands.filter(
      ({ id, wording }) => wording && !['erase-me', 'setup'].includes(id),
    )) {
      const shown = Object.entries(args).filter(([, arg]) => !arg.hidden && arg.kind !== 'file');
      const needed = Object.fromEntries(
        shown.flatMap(([key, arg]) => (arg.required ? [[key, this.sample(arg)[0]]] : [])),
      );
      const variants = shown.flatMap(([key, arg]) =>
        arg.required ? [] : this.sample(arg).map((text) => ({ ...needed, [key]: text })),
      );
      for (const given of [needed, ...variants]) await this.explore({ command: id, args: given });
    }
  }

  /** What takes more than one command to bring about. */
  async scenes() {
    const [ana, luis] = this.players;
    const [first, sword] = [keyOf('i', 0), keyOf('i', 1)];
    const lots = Array.from({ length: 10 }, (_, place) => `2 ${keyOf('i', place + 3)}`).join(', ');
    const typed = [
      'auto',
      `equipar ${sword}`,
      `explorar ${keyOf('a', 0)}`,
      'perfil',
      'auto',
      'reparar',
      `desequipar ${sword}`,
      'incursion atacar',
      'incursion',
      `intercambiar @${LUIS} ${lots} por ${lots.replaceAll('2 ', '3 ')}`,
      `otorgar @${LUIS} ${lots}`,
      `quitar @${LUIS} ${lots}`,
      `mutar ${first} > ${keyOf('i', 3)}`,
      `fundir ${first} 5`,
      `comprar ${padded('I1.').slice(0, 99)}`,
      `contenido ver objeto ${first}`,
      `item-crear nuevo`,
      `duelo bot`,
      'duelos',
    ];
    for (const text of typed) await this.explore({ text });

    await this.send({ action: 'trade?page=1' });

    await this.explore({ action: `suspect-block?user=%40${LUIS}` });

    await ana.say('rendirse');
    await ana.say(`duelo @${LUIS} 5`);
    await luis.say('aceptar');
    for (const player of this.players) {
      for (const kind of this.pressed) if (/^(duel-|play|move|strike|pass)/.test(kind)) this.pressed.delete(kind);
      for (const { action } of choicesOf((await this.send({ text: 'mano' }, player)).view))
        await this.explore({ action });
    }
    await this.explore({ text: 'tablero' });

    const panel = await ana.say(`item-editar ${sword}`);
    await this.guild.define({ items: [{ key: sword, name: padded('X'), type: 'material' }] });
    const save = choicesOf(panel.view).find(({ action }) => action.startsWith('editor-save'));
    await this.explore({ action: save.action });
    await this.explore({ text: `contenido retirar objeto ${keyOf('i', 3)}` });
    await this.explore({ text: 'vender consumibles' });
    const killer = { key: 'verdugo', name: padded('M99.'), tier: 1, base: { hp: 1e9, attack: 1e9 } };
    await this.guild.define({
      mobs: [killer],
      areas: [{ key: 'foso', name: padded('A99.'), levels: [{ mobs: ['verdugo'] }] }],
    });
    await game.advance(1000);
    await this.explore({ text: 'cazar foso' });
    for (let place = 0; place < 10; place++)
      await luis.get(inventory.createListing, { item: keyOf('i', 4), quantity: 1e6, price: 1000 + place });
    for (const text of ['mercado', `mercado ${keyOf('i', 4)}`, `mercado comprar ${keyOf('i', 4)} todo`]) {
      for (const kind of this.pressed) if (kind.startsWith('market-')) this.pressed.delete(kind);
      await this.explore({ text });
    }
    await this.send({ text: 'mercado puesto' }, luis);
    await this.explore({ text: `temporada iniciar 30d ${padded('', 100)}` });
    await this.explore({ text: 'temporada' });
    await this.explore({ text: 'temporadas' });
    await this.explore({ text: `temporada terminar ${padded('', 200)}` });
    for (const { view } of await game.notices(this.guild.id)) this.keep('notice', view);
    await this.guide();
    await this.send({ text: 'borrarme' });
  }

  /** It comes last, as its buttons change the rules. */
  async guide() {
    for (const step of this.sample(COMMANDS.byId('setup').args.step))
      await this.send({ command: 'setup', args: { step } });
    const picked = Array.from({ length: 25 }, (_, place) => BigInt(LUIS) + BigInt(place)).join(' ');
    const values = { picked, coinName: 'd'.repeat(32), coinEmoji: `<a:${'e'.repeat(32)}:${LUIS}>` };
    for (const action of [
      'setup-language?language=es',
      'setup-zone?zone=UTC',
      'setup-pick?setting=playChannels',
      'config-pick?setting=chatCoinChannels',
      'setup-protect?to=on',
      'setup-topic?topic=duels&to=off',
      'setup-form?currency=coins',
      'setup-currency?currency=coins',
    ])
      expect((await this.send({ action, values })).status).toBe('done');
  }
}

/** What is wrong with a view once it is a message or a modal. */
function faultsOf(what, view) {
  if (view.form) {
    const modal = modalOf(view.form, setting.names, setting.texts);
    return [discordObjection('modal', modal), modal.components.length < view.form.inputs.length && 'loses an input'];
  }
  const { body, files } = payloadOf(view, setting);
  const shown = JSON.stringify(body.embeds) + files.map(({ data }) => data).join();
  const offered = body.components
    .flatMap((row) => row.components)
    .flatMap((one) => one.options?.map(({ value }) => value) ?? one.custom_id ?? [])
    .map(actionIn);
  const { parse, users } = body.allowed_mentions;
  const mayAsk = /^(trade|duel|accept|surrender|move|strike|play|pass|notice)\b/.test(what);
  return [
    discordObjection(
      'message',
      body,
      files.map(({ name }) => name),
    ),
    choicesOf(view).some(({ action }) => !offered.includes(action)) && 'loses a control',
    textOf({ view })
      .match(MARKS)
      ?.some((mark) => !shown.includes(mark)) && 'loses a name',
    (parse!.length > 0 || users!.some((user) => !mayAsk || !view.addressed.includes(user))) && 'pings',
  ];
}

/** The same view as if its names had been filled up with another text. */
function refilled(view, filler) {
  const refill = (text) => text.replace(/_{4,}/g, ({ length }) => ''.padEnd(length, filler));
  return JSON.parse(JSON.stringify(view), (key, value) =>
    typeof value === 'string' && key !== 'action' ? refill(value) : value,
  );
}

/** Setting up and touring take tens of seconds of work. */
const LONG = 900_000;
const tour = new Tour();
beforeAll(() => tour.open(), LONG);

it.each(['inventario', 'objetos', 'tienda', 'contenido listar objeto'])(
  '%s shows each of 500 items once, over its pages',
  async (text) => {
    const marks = [];
    for (let input = { text }; input;) {
      const { view } = await tour.players[0].chat(input);
      const [{ description = '', fields }] = payloadOf(view, setting).body.embeds;
      // The shop names further items in its prices.
      const listed =
        text === 'tienda'
          ? fields!.map(({ name }) => name)
          : [description, ...fields!.map(({ name, value }) => name + value)];
      marks.push(...(listed.join().match(MARKS) ?? []));
      const action = choicesOf(view).find(({ label }) => label === TEXTS.es.paging.next)?.action;
      input = action && { action };
    }
    expect(marks.sort()).toEqual(Array.from({ length: ITEM_COUNT }, (_, place) => `I${place}.`).sort());
  },
);

it(
  'shows every view within the limits, whatever is in its names, and pings nobody unasked',
  async () => {
    await tour.everyCommand();
    await tour.scenes();
    // A command that only buttons reach needs a scene that shows its button.
    expect(COMMANDS.commands.map(({ id }) => id).filter((id) => !tour.reached.has(id))).toEqual([]);

    const faults = (what, view) => faultsOf(what, view).flatMap((fault) => (fault ? `${what}: ${fault}` : []));
    const all = tour.views;
    expect(all.flatMap(([what, view]) => faults(what, view))).toEqual([]);

    const pieces = fc.constantFrom(
      '*',
      '`',
      '\\',
      ' w',
      '\n> ',
      '🐺',
      '@everyone',
      `<@${LUIS}>`,
      `<@&${LUIS}>`,
      `<:a_b:${LUIS}>`,
      '<script>',
    );
    fc.assert(
      fc.property(fc.nat(all.length - 1), fc.array(pieces, { minLength: 1, maxLength: 4 }), (place, filler) => {
        const [what, view] = all[place];
        expect(faults(what, refilled(view, filler.join('')))).toEqual([]);
      }),
      { numRuns: 400 },
    );
  },
  LONG,
);
