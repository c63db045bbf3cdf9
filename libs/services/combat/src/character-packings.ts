import { type Drops, type DropTable, isDropTable } from '@fragua/contracts';
import {
  asIs,
  eachValueOf,
  fields,
  ifAny,
  inOrder,
  mostly,
  MOVED,
  type Packing,
  type Packings,
  type Parts,
  sinceStored,
  usually,
  valuesOf,
} from '@fragua/kernel';
import type { Blows, CharacterEvent, Site } from './character-events';
import type { Encounter, Field } from './rules/clash';
import type { Condition } from './rules/hero';
import type { ScaledMob } from './rules/mobs';

const condition = inOrder<Condition>({ hp: asIs(), mana: asIs(), boons: usually([]) });
const moment = { at: sinceStored(), condition };

const field = inOrder<Field>({
  round: asIs(),
  foe: inOrder({
    health: asIs(),
    base: valuesOf('health', 'attack', 'defense', 'speed'),
    round: asIs(),
    modifiers: usually([]),
    lingering: usually([]),
  }),
  marks: inOrder({ round: asIs(), modifiers: usually([]), lingering: usually([]) }),
  announced: asIs(),
  shaken: usually(false),
  reinforced: usually(false),
  cooling: asIs(),
});

const blows: Parts<Blows> = {
  ...moment,
  field,
  ending: usually(null),
  expiresAt: sinceStored(900_000),
  record: ifAny(inOrder({ wins: asIs(), cleared: usually(false) })),
};

const site = inOrder<Site>({
  area: valuesOf('key', 'name'),
  level: asIs(),
  nextLevel: usually(null),
  boss: usually(null),
  bossFight: usually(false),
  image: usually(null),
  firstWin: asIs(),
});

const range = usually<DropTable['coins']>(null, ifAny(valuesOf('min', 'max')));
const dropTable = inOrder<DropTable>({
  items: eachValueOf(valuesOf('chance', 'min', 'max')),
  coins: range,
  gems: range,
});

/** The other two forms of drops are stored as they are, under a name that tells them from a table. */
const drops: Packing<Drops> = {
  pack: (value, at) => (isDropTable(value) ? dropTable.pack(value, at) : { written: value }),
  unpack: (stored, at) => (stored as { written?: Drops }).written ?? dropTable.unpack(stored, at),
};

const mob = inOrder<ScaledMob>({
  key: asIs(),
  name: asIs(),
  image: usually(null),
  tags: asIs(),
  stats: valuesOf('hp', 'attack', 'defense', 'speed'),
  xp: asIs(),
  drops: usually(null, ifAny(drops)),
  behavior: mostly({
    aggressive: false,
    pack: false,
    flee_threshold: 0,
    abilities: [],
    maxRounds: null,
    critChance: 0,
    critMultiplier: 1.5,
  }),
  rewardMods: mostly({ coinMultiplier: 1, extraDropChance: 0 }),
});

const encounter = inOrder<Encounter>({
  mob,
  maxRounds: asIs(),
  boost: ifAny(valuesOf('xp', 'coins', 'drops')),
  areaCoins: range,
  unobtainable: usually([]),
  skills: asIs(),
});

export const characterPackings: Packings<CharacterEvent> = {
  FightOpened: fields({ ...blows, site, encounter }),
  MovePlayed: fields(blows),
  RaidFought: fields(moment),
  ItemUsed: fields(moment),
  XpGained: fields({ ...moment, ...MOVED, rank: valuesOf('level', 'xp', 'levelXp') }),
};
