import { match } from '@fragua/contracts';
import { embers, seated, spell, unit, useGame } from '@fragua/testing/game';
import { sql } from 'kysely';

const game = useGame();

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const mending = { type: 'heal', target_type: 'all_cards', filter: 'any', trigger: 'on_attack', value: 1, duration: 99 };
const longName = (n) => `${'龍'.repeat(97)} ${n}`;

/** Each attack sets off dozens of effects, and each of those lingers to the end of the duel. */
const swarm = {
  name: 'Enjambre',
  cards: times(20, (n) => {
    const effects = times(11, () => mending);
    const draws = { ...mending, type: 'draw_cards', target_type: 'game_state', trigger: 'on_play', duration: 0 };
    const stats = { type: n === 0 ? 'legend' : 'unit', cost: 0, attack: 1, health: 9999, range: 9, effects };
    return { ...(n % 2 ? spell(n, longName(n), 0, draws, ...effects) : unit(n, longName(n), stats)), copies: 3 };
  }),
};

async function expectDone(player, ...texts) {
  for (const text of texts) {
    const { status, code } = await player.say(text);
    expect([text, status, code]).toEqual([text, 'done', undefined]);
  }
}

it('answers about the largest of decks, and of its revisions, within a message', async () => {
  // JSON spends six bytes on each of these characters.
  const deckOf = (character) => ({
    name: 'Mole',
    cards: times(60, (n) =>
      unit(n, character.repeat(100), { description: character.repeat(1000), effects: times(12, () => mending) }),
    ),
  });
  const guild = await game.guild({ decks: [deckOf('\u0001')] });
  for (const character of ['\u0002', '\u0003']) await guild.define({ decks: [deckOf(character)] });
  const eva = await guild.admin('eva');

  const { changes, returning, definition } = await eva.get(match.decks.revision, { name: 'Mole', revision: 2 });
  expect(definition).toEqual(deckOf('\u0002'));
  expect([changes[0], returning[0]]).toMatchObject([{ path: 'cards[0].name' }, { path: 'cards[0].name' }]);
  expect((await eva.get(match.chosenDeck, {})).deck).toEqual(deckOf('\u0003'));
  expect((await eva.get(match.challengeComputer, {})).hand.length).toBeGreaterThanOrEqual(5);
});

describe('a duel with the heaviest of decks', () => {
  it('is played against the computer, shown, given up and replayed, and keeps small receipts', async () => {
    const guild = await game.guild({ decks: [swarm] });
    const ana = await guild.player('ana');
    await expectDone(ana, '!duelo bot', ...times(12, () => '!pasar'), '!tablero', '!mano', '!mis-datos', '!rendirse');

    const last = await ana.get(match.duel, {});
    expect(last.ongoing).toHaveLength(40);
    const { rows } = await sql`select max(octet_length(data::text))::integer as bytes from match.receipts`.execute(
      game.database,
    );
    expect(rows[0].bytes).toBeLessThan(250_000);

    const end = await ana.get(match.replay, { cursor: String(last.version - 3) });
    expect(end.total).toBeGreaterThan(40);
    expect(end.rows[0].version).toBe(last.version - 2);
    const [frame] = (await ana.get(match.replay, { cursor: String(last.version - 1) })).rows;
    expect(frame).toEqual({ ...match.forSpectators(last), steps: last.steps.slice(-1) });
  });

  it('still shows, plays and is given up when it was stored far over the limits', async () => {
    const guild = await game.guild({ decks: [embers] });
    const [one, two] = await seated(await guild.player('ana'), await guild.player('beto'));
    const { match: id, activeSeat: seat, units } = await one.get(match.duel, {});
    const leader = units.find((each) => each.seat === seat);
    const lingering = { kind: 'lingering', seat, name: longName(0), effect: mending, until: 99, target: null };
    const facts = [
      ...times(4000, (n) => ({
        type: 'began',
        ongoing: { ...lingering, id: 10 + n, source: null, units: [leader.id] },
      })),
      ...times(300, (n) => ({
        type: 'modified',
        unit: leader.id,
        modifier: { stat: 'attack', amount: 1, until: 200 + n },
        value: leader.attack + n + 1,
        health: leader.health,
      })),
    ];
    const event = { type: 'DuelAdvanced', seat, action: { type: 'play', card: 3 }, facts, at: game.clock.now() };
    await sql`insert into match.events (stream, version, type, schema, at, data)
      values (${`${guild.id}/match/${id}`}, 3, ${event.type}, 1, ${event.at}, ${JSON.stringify(event)})`.execute(
      game.database,
    );
    await game.restart();

    await expectDone(one, '!tablero', '!mis-datos', '!jugar lobo C6', '!pasar');
    await expectDone(two, '!pasar');
    const seen = await one.get(match.duel, {});
    expect(seen.ongoing.at(-1).id).toBe(4009);
    expect(seen.units.find((each) => each.id === leader.id).attack).toBe(leader.attack + 300);
    await expectDone(one, '!rendirse', '!repeticion 2');
  });
});
