import { type Finding, foldName, formatPath, type Language } from '@fragua/kernel';
import { z } from 'zod';
import { DUEL_RULES } from '../duel/rules';
import { type Card, cardSchema, type Deck, type Effect } from './deck';
import { cardFileSchema, deckFileSchema } from './deck-file';
import { error, type Fault, quoted, warning } from './faults';
import { fieldReader } from './fields';
import { readEffect } from './read-effect';
import { type Role, uselessness } from './useless-effects';
import { ATTRIBUTES, DECK_LIMITS } from './vocabulary';

export interface DecksRead {
  /** The decks that have no error. Store none of them unless `errors` is empty. */
  readonly decks: Deck[];
  readonly errors: Finding[];
  readonly warnings: Finding[];
}

const looseDeck = deckFileSchema.extend({ cards: z.array(z.unknown()).min(1) });
const looseCard = cardFileSchema.extend({ effects: z.array(z.unknown()) });
const readDeckFields = fieldReader(looseDeck, looseDeck.partial());
const readCardFields = fieldReader(looseCard, looseCard.partial());
type CardFields = ReturnType<typeof readCardFields>;

const WORDS = {
  en: { deck: 'Deck', card: 'card', effect: 'effect' },
  es: { deck: 'Mazo', card: 'carta', effect: 'efecto' },
};

/** A place in the file, with the words that name it, through which faults are reported. */
class Site {
  constructor(
    private readonly read: DecksRead,
    private readonly language: Language,
    private readonly path: readonly PropertyKey[],
    private readonly labels: readonly string[] = [],
  ) {}

  enter(path: readonly PropertyKey[], what: 'deck' | 'card' | 'effect', index: number, name?: string): Site {
    const label = `${WORDS[this.language][what]} ${name === undefined ? index + 1 : quoted(name)}`;
    return new Site(this.read, this.language, [...this.path, ...path, index], [...this.labels, label]);
  }

  report(faults: Iterable<Fault | undefined>): void {
    for (const fault of faults) {
      if (!fault) continue;
      const message = `${[this.labels.join(', '), fault.text[this.language]].filter(Boolean).join(': ')}.`;
      const finding = { code: fault.code, path: formatPath([...this.path, ...fault.field]), message };
      (fault.severity === 'error' ? this.read.errors : this.read.warnings).push(finding);
    }
  }
}

/** Checks and normalises the parsed value of a file's `decks`, which lies at `path`. It reports every fault at once. */
export function readDecks(
  value: unknown,
  path: readonly PropertyKey[] = ['decks'],
  language: Language = 'en',
): DecksRead {
  const read: DecksRead = { decks: [], errors: [], warnings: [] };
  const file = new Site(read, language, path);
  if (!Array.isArray(value)) {
    const got = quoted(value);
    file.report([error('wrong_type', [], `decks must be a list, not ${got}`, `decks debe ser una lista, no ${got}`)]);
    return read;
  }

  const names = new Set<string>();
  value.forEach((entry: unknown, index) => {
    const errorsBefore = read.errors.length;
    const { valid, faults } = readDeckFields(entry);
    const site = file.enter([], 'deck', index, valid.name);
    site.report(faults);
    if (valid.name !== undefined && isRepeat(names, foldName(valid.name)))
      site.report([
        error('duplicate_name', 'name', 'an earlier deck has the same name', 'un mazo anterior tiene el mismo nombre'),
      ]);
    const cards = readCards(site, (valid.cards ?? []).map(readCardFields));
    const { name, title, playable } = valid;
    if (name !== undefined && read.errors.length === errorsBefore)
      read.decks.push({
        name,
        ...(title !== undefined && { title }),
        ...(playable !== undefined && { playable }),
        cards,
      });
  });
  return read;
}

function readCards(deck: Site, entries: readonly CardFields[]): Card[] {
  const leader = entries.find(({ valid }) => valid.type === 'legend');
  const ids = new Set<number>();
  const names = new Set<string>();
  deck.report(deckFaults(entries, leader));

  return entries.flatMap((entry, index) => {
    const { id, name, type, copies = 1 } = entry.valid;
    const site = deck.enter(['cards'], 'card', index, name);
    const role = type === 'spell' ? 'spell' : entry === leader && copies === 1 ? 'leader' : 'unit';
    site.report(entry.faults);
    site.report(cardFaults(entry, role));
    if (id !== undefined && isRepeat(ids, id))
      site.report([
        error('duplicate_id', 'id', `an earlier card also has the id ${id}`, `una carta anterior ya tiene el id ${id}`),
      ]);
    if (name !== undefined && isRepeat(names, foldName(name)))
      site.report([
        warning(
          'duplicate_name',
          'name',
          'an earlier card has the same name, so players must tell them apart by id',
          'una carta anterior tiene el mismo nombre, así que habrá que distinguirlas por id',
        ),
      ]);

    const effects = (entry.valid.effects ?? []).flatMap((written, position): Effect[] => {
      const { effect, faults } = readEffect(written);
      site.enter(['effects'], 'effect', position).report([...faults, effect && type && uselessness(effect, role)]);
      return effect ? [effect] : [];
    });
    const card = cardSchema.safeParse({ ...entry.valid, copies, effects });
    return card.success ? [card.data] : [];
  });
}

function* deckFaults(entries: readonly CardFields[], leader: CardFields | undefined): Generator<Fault> {
  const size = entries.reduce((sum, { valid }) => sum + (valid.copies ?? 1), 0);
  if (size > DECK_LIMITS.cards)
    yield error(
      'too_many_cards',
      'cards',
      `it has ${size} cards, counting copies; the limit is ${DECK_LIMITS.cards}`,
      `tiene ${size} cartas, contando las copias; el límite es ${DECK_LIMITS.cards}`,
    );
  if (leader && size === 1)
    yield warning('nothing_to_draw', 'cards', 'it has no card besides its leader', 'no tiene más cartas que su líder');
  if (!leader && size > 0 && entries.every(({ valid }) => valid.type))
    yield warning(
      'no_legend',
      'cards',
      'it has no legend, so it gets a leader with 2 attack, 15 health, speed 1 and range 1',
      'no tiene leyenda, así que recibe un líder con 2 de ataque, 15 de vida, velocidad 1 y alcance 1',
    );
}

function* cardFaults({ valid: { type, cost, effects }, given }: CardFields, role: Role): Generator<Fault> {
  for (const stat of type ? ATTRIBUTES : []) {
    if (type === 'spell' && given.has(stat))
      yield error('misplaced_field', stat, `a spell cannot have ${stat}`, `un hechizo no puede tener ${stat}`);
    if (type !== 'spell' && !given.has(stat))
      yield error('missing_field', stat, `a ${type} needs ${stat}`, `una carta ${type} necesita ${stat}`);
  }
  if (effects && effects.length > DECK_LIMITS.effects)
    yield error(
      'too_many_effects',
      'effects',
      `it has ${effects.length} effects; the limit is ${DECK_LIMITS.effects}`,
      `tiene ${effects.length} efectos; el límite es ${DECK_LIMITS.effects}`,
    );
  if (type === 'spell' && effects?.length === 0)
    yield warning(
      'useless_card',
      'effects',
      'a spell without effects does nothing',
      'un hechizo sin efectos no hace nada',
    );
  if (role !== 'leader' && cost !== undefined && cost > DUEL_RULES.maxMana)
    yield warning(
      'useless_card',
      'cost',
      `it can never be played: it costs ${cost} and mana stops at ${DUEL_RULES.maxMana}`,
      `nunca se podrá jugar: cuesta ${cost} y el maná no pasa de ${DUEL_RULES.maxMana}`,
    );
}

function isRepeat<T>(seen: Set<T>, value: T): boolean {
  return seen.size === seen.add(value).size;
}
