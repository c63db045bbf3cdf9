import fc from 'fast-check';
import { z } from 'zod';
import { deckSchema } from './deck';
import { deckFileSchema } from './deck-file';
import { readDecks } from './read-decks';

const stats = { attack: 1, health: 2, speed: 1, range: 1 };
const queen = { id: 1, name: 'Reina', description: '', cost: 0, type: 'legend', ...stats, effects: [] };
const pawn = { ...queen, id: 2, name: 'Peón', type: 'unit' };
const sting = {
  type: 'direct_damage',
  target_type: 'adjacent',
  filter: 'any',
  trigger: 'on_attack',
  duration: 0,
  value: 1,
};
const charm = {
  id: 3,
  name: 'Conjuro',
  description: '',
  cost: 1,
  type: 'spell',
  effects: [{ ...sting, trigger: 'on_play' }],
};

const read = (...cards) => readDecks([{ name: 'Ajedrez', cards }]);
const readEffect = (fields) => read(queen, { ...pawn, effects: [{ ...sting, ...fields }] });
const brief = (findings) => findings.map(({ code, path }) => `${code} ${path.replace(/^.*\./, '')}`);
const picked = { target_type: 'specific_position' };

describe('a good deck', () => {
  const written = [
    { ...sting, trigger: 'on_attacked', directions: ['down_right', 'up_left', 'top_left'] },
    { ...sting, ...picked, x: 1, y: 5 },
  ];
  const { decks, errors, warnings } = read(queen, { ...pawn, effects: written }, charm);

  it('gets its defaults and one spelling', () => {
    expect([errors, warnings]).toEqual([[], []]);
    expect(decks[0].cards[1]).toEqual({
      ...pawn,
      copies: 1,
      effects: [
        { ...sting, trigger: 'on_defend', directions: ['top_left', 'bottom_right'] },
        { ...sting, ...picked, cell: 'B6' },
      ],
    });
  });

  it('reads and parses to itself once normalised', () => {
    expect(readDecks(decks)).toEqual({ decks, errors: [], warnings: [] });
    expect(deckSchema.parse(JSON.parse(JSON.stringify(decks[0])))).toStrictEqual(decks[0]);
  });

  it('is no longer one with a card twice', () => {
    expect(deckSchema.safeParse({ ...decks[0], cards: [decks[0].cards[0], decks[0].cards[0]] }).success).toBe(false);
  });

  it('has a JSON Schema', () => {
    expect(z.toJSONSchema(deckFileSchema).required).toEqual(['name', 'cards']);
  });
});

describe('errors', () => {
  it.each([
    [{ id: 1 }, 'duplicate_id id'],
    [{ id: 1.5 }, 'wrong_type id'],
    [{ name: '  ' }, 'missing_field name'],
    [{ name: 'x'.repeat(101) }, 'too_long name'],
    [{ description: undefined }, 'missing_field description'],
    [{ cost: -1 }, 'out_of_range cost'],
    [{ cost: 1e30 }, 'out_of_range cost'],
    [{ type: 'trap' }, 'unknown_value type'],
    [{ copies: 4 }, 'out_of_range copies'],
    [{ copies: 0 }, 'out_of_range copies'],
    [{ effects: undefined }, 'missing_field effects'],
    [{ effects: Array(13).fill(sting) }, 'too_many_effects effects'],
    ...Object.keys(stats).flatMap((stat) => [
      [{ [stat]: 0 }, `out_of_range ${stat}`],
      [{ [stat]: undefined }, `missing_field ${stat}`],
    ]),
  ])('of a unit with %j: %s', (fields, expected) => {
    const { decks, errors } = read(queen, { ...pawn, ...fields });
    expect([decks, brief(errors)]).toEqual([[], [expected]]);
  });

  it.each([
    [{ type: 'constructor' }, 'unknown_value type'],
    [{ filter: undefined }, 'missing_field filter'],
    [{ duration: -2 }, 'out_of_range duration'],
    [{ value: undefined }, 'missing_field value'],
    [{ value: -1 }, 'out_of_range value'],
    [{ type: 'heal', value: 0 }, 'out_of_range value'],
    [{ attribute: 'attack' }, 'misplaced_field attribute'],
    [{ type: 'attribute_modifier' }, 'missing_field attribute'],
    [{ type: 'attribute_modifier', attribute: 'luck' }, 'unknown_value attribute'],
    [{ target_type: 'self', directions: ['up'] }, 'misplaced_field directions'],
    [{ directions: ['up', 'left'] }, 'unknown_value directions[1]'],
    [{ target_type: 'all_allies', filter: 'enemies_only' }, 'contradictory_filter filter'],
    [{ target_type: 'all_enemies', filter: 'allies_only' }, 'contradictory_filter filter'],
    [{ target_type: 'self', filter: 'enemies_only' }, 'contradictory_filter filter'],
    [{ target_type: 'attacker', trigger: 'on_attacked', filter: 'allies_only' }, 'contradictory_filter filter'],
    [{ cell: 'C4' }, 'misplaced_field cell'],
    [{ ...picked, cell: 'A6' }, 'unknown_value cell'],
    [{ ...picked, x: 0 }, 'missing_field y'],
    [{ ...picked, x: 0, y: 5 }, 'out_of_range y'],
    [{ ...picked, x: 0, y: 0, cell: 'C4' }, 'contradictory_cell cell'],
  ])('of an effect with %j: %s', (fields, expected) => {
    expect(brief(readEffect(fields).errors)).toEqual([expected]);
  });

  it('of a deck', () => {
    const pawns = (count) => Array.from({ length: count }, (_, id) => ({ ...pawn, id, copies: 3 }));
    expect(read(...pawns(20)).errors).toEqual([]);
    expect(brief(read(...pawns(20), { ...queen, id: 99 }).errors)).toEqual(['too_many_cards cards']);
    expect(brief(read().errors)).toEqual(['missing_field cards']);
    expect(brief(readDecks({}).errors)).toEqual(['wrong_type decks']);
    const twins = ['Dragón', 'dragon'].map((name) => ({ name, cards: [queen] }));
    expect(brief(readDecks(twins).errors)).toEqual(['duplicate_name name']);
  });

  it('come all at once, each with its deck, card and path', () => {
    const cards = [queen, { ...charm, cost: -1, health: 3, effects: [{ ...sting, trigger: 'on_pley', value: -2 }] }];
    expect(
      readDecks([{ name: 'Ajedrez', cards }], ['mundo', 'decks']).errors.map(({ path, message }) => [path, message]),
    ).toEqual([
      ['mundo.decks[0].cards[1].cost', 'Deck "Ajedrez", card "Conjuro": cost must be 0 or more, not -1.'],
      ['mundo.decks[0].cards[1].health', 'Deck "Ajedrez", card "Conjuro": a spell cannot have health.'],
      [
        'mundo.decks[0].cards[1].effects[0].trigger',
        expect.stringContaining('effect 1: trigger cannot be "on_pley"; did you mean "on_play"?'),
      ],
      ['mundo.decks[0].cards[1].effects[0].value', expect.stringContaining('must be 1 or more, not -2')],
    ]);
    expect(readDecks([{ name: 'Ajedrez', cards }], [], 'es').errors[0].message).toBe(
      'Mazo "Ajedrez", carta "Conjuro": cost debe ser 0 o más, no -1.',
    );
  });

  it('are given for any value in any field, or else the whole deck is kept', () => {
    const fields = (object) =>
      fc.dictionary(fc.constantFrom(...Object.keys(object), 'x', 'directions'), fc.jsonValue(), { maxKeys: 2 });
    const property = fc.property(fields(pawn), fields(sting), (ofCard, ofEffect) => {
      const { decks, errors } = read(queen, { ...pawn, effects: [{ ...sting, ...ofEffect }], ...ofCard });
      expect(decks.map(({ cards }) => cards.length)).toEqual(errors.length > 0 ? [] : [2]);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('warnings', () => {
  it.each([
    [{ type: 'attribute_modifier', attribute: 'speed', value: 0 }, 'useless_effect value'],
    [{ target_type: 'game_state' }, 'useless_effect target_type'],
    [{ target_type: 'attack_target', trigger: 'on_play' }, 'useless_effect target_type'],
    [{ target_type: 'attacker', trigger: 'turn_end' }, 'useless_effect target_type'],
    [{ target_type: 'self', trigger: 'on_death' }, 'useless_effect target_type'],
    [{ type: 'draw_cards', target_type: 'all_enemies' }, 'ignored_field target_type'],
    [{ type: 'destroy' }, 'ignored_field value'],
    [{ directions: [] }, 'ignored_field directions'],
  ])('of an effect with %j: %s', (fields, expected) => {
    const { decks, warnings } = readEffect(fields);
    expect([decks.length, brief(warnings)]).toEqual([1, [expected]]);
  });

  it.each([
    ['no_legend cards', [pawn]],
    ['nothing_to_draw cards', [queen]],
    ['duplicate_name name', [queen, { ...pawn, name: 'reina' }]],
    ['useless_card cost', [queen, { ...pawn, cost: 11 }]],
    ['useless_card effects', [queen, { ...charm, effects: [] }]],
    ['useless_effect trigger', [{ ...queen, effects: [{ ...sting, trigger: 'on_play' }] }, pawn]],
    ['useless_effect trigger', [{ ...queen, effects: [{ ...sting, trigger: 'on_death' }] }, pawn]],
    ['useless_effect target_type', [{ ...queen, effects: [{ ...sting, ...picked }] }, pawn]],
    ['useless_effect duration', [queen, { ...charm, effects: [{ ...sting, trigger: 'turn_start' }] }]],
  ])('%s', (expected, cards) => {
    const { decks, warnings } = read(...cards);
    expect([decks.length, brief(warnings)]).toEqual([1, [expected]]);
  });
});
