import { cardMenus, cardFileSchema, effectSchema, readDecks } from '@fragua/engine';
import { starterWorld } from '@fragua/starter';
import { cardOf, choicesFor, fitted, newEffect, respelled, withType } from './edits';
import { CARD_FIELDS, EFFECT_FIELDS } from './fields';

const menus = cardMenus();
const unit = { name: 'a', description: '', cost: 1, attack: 1, health: 1, speed: 1, range: 1, effects: [] };
function findingsOf(role, effect) {
  const card = withType({ ...unit, id: 1, effects: [effect] }, role === 'leader' ? 'legend' : role, {});
  const { errors, warnings } = readDecks([{ name: 'd', cards: [card, { ...unit, id: 2, name: 'b', type: 'legend' }] }]);
  return [...errors, ...warnings].map(({ message }) => message);
}

it.each(['leader', 'unit', 'spell'])(
  'leads from any effect of a %s, by any pick, to one with no error or warning',
  (role) => {
    const reached = new Map([['', newEffect(menus, role)]]);
    const idOf = ({ type, trigger, target_type }) => `${type} ${trigger} ${target_type}`;
    const results = new Set<string>([JSON.stringify(newEffect(menus, role))]);
    for (const effect of reached.values()) {
      const { types, triggers, targets, chosen } = choicesFor(menus, role, effect);
      const offered = {
        type: types.map(({ type }) => type),
        trigger: triggers.map(({ trigger }) => trigger),
        target_type: targets.map(({ target }) => target),
        filter: chosen.filters,
      };
      for (const [name, options] of Object.entries(offered))
        for (const option of new Set(options)) {
          const next = fitted(menus, role, { ...effect, [name]: option });
          if (next[name] !== option) throw new Error(`${option} was picked and lost`);
          results.add(JSON.stringify(next));
          if (!reached.has(idOf(next))) reached.set(idOf(next), next);
        }
    }
    expect([...results].flatMap((text) => findingsOf(role, JSON.parse(text)))).toEqual([]);
    expect(reached.size - 1).toBe(menus.choices.filter((choice) => choice.role === role).length);
  },
);

it('drops what a new type or target has no use for', () => {
  const curse = { type: 'attribute_modifier', trigger: 'on_play', target_type: 'adjacent', filter: 'any', duration: 2 };
  const full = { ...curse, attribute: 'speed', value: -3, directions: ['up'] };
  expect(fitted(menus, 'unit', full)).toEqual(full);
  expect(fitted(menus, 'unit', { ...full, type: 'heal', target_type: 'self' })).toEqual({
    ...curse,
    type: 'heal',
    target_type: 'self',
    value: 3,
  });
});

it('previews every starter card, and every other spelling, as the engine reads it', () => {
  const sting = { type: 'direct_damage', filter: 'any', trigger: 'on_attacked', duration: 0, value: 1 };
  const effects = [
    { ...sting, target_type: 'adjacent', directions: ['down_left', 'up', 'up_right'] },
    { ...sting, target_type: 'specific_position', x: 2, y: 3 },
  ];
  const decks = [...starterWorld.decks, { name: 'Otra', cards: [{ ...unit, id: 1, type: 'unit', effects }] }];
  expect(decks.map(({ cards }) => cards.map((card) => cardOf(menus, card, '')))).toEqual(
    readDecks(decks).decks.map(({ cards }) => cards),
  );
  expect(respelled(effects[1])).not.toHaveProperty('x');
});

it('has a field for all that a card and an effect hold', () => {
  const names = (table) => Object.keys(table).sort();
  expect([names(CARD_FIELDS), names(EFFECT_FIELDS)]).toEqual([names(cardFileSchema.shape), names(effectSchema.shape)]);
});
