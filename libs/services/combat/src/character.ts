import type { combat } from '@fragua/contracts';
import {
  type Aggregate,
  type Change,
  DAY,
  type Instant,
  isMisdated,
  MINUTE,
  type PlayerId,
  projection,
  type ProjectionRow,
} from '@fragua/kernel';
import { type Blows, type CharacterEvent, characterEvents, type OwedRole, type Site } from './character-events';
import { characterPackings } from './character-packings';
import type { AreaRecord, LevelRecord } from './rules/areas';
import type { Fight } from './rules/clash';
import { type Gear, piecesOf, withWear } from './rules/gear';
import { type Condition, FULL_RECOVERY, type Hero, heroStats, newHero, rested, withBoonsRun } from './rules/hero';
import { FIRST_RANK, type Rank } from './rules/levels';

/** A fight that nobody plays for this long is over. */
export const IDLE_LIMIT = 15 * MINUTE;

/** Of a player's rises in level, how many keep their dates. */
const DATED_RISES = 100;

export interface Outing extends Fight {
  readonly site: Site;
  readonly expiresAt: Instant;
}

export interface Character {
  /** What buttons carry. XP and roles arrive unasked, so they do not raise it and spoil no button. */
  readonly version: number;
  /** The version that the last blow left. */
  readonly foughtVersion: number;
  readonly rank: Rank;
  readonly rises: readonly { readonly from: number; readonly level: number; readonly at: Instant }[];
  readonly gear: Gear;
  readonly condition: Condition;
  /** When `condition` held. */
  readonly at: Instant;
  /** It may have expired since: read it through `presentOf`. */
  readonly fight: Outing | null;
  readonly exploredAt: Instant | null;
  /** By area key. */
  readonly records: ReadonlyMap<string, AreaRecord>;
  /** By area key, the level at which the player last fought there. */
  readonly haunts: ReadonlyMap<string, number>;
  /** Where the latest fight was, and whether it was lost. */
  readonly lastFight: { readonly area: string; readonly boss: boolean; readonly lost: boolean } | null;
  /** By area key and level, when its boss last fell. */
  readonly bossWins: ReadonlyMap<string, ReadonlyMap<number, Instant>>;
  /** By area key, the levels whose first win has been paid. It is apart from `records`, so that it can outlast them. */
  readonly firstWins: ReadonlyMap<string, readonly number[]>;
  /** By `area/level`. */
  readonly clearedAt: ReadonlyMap<string, Instant>;
  /** By item key, when it was used and when it can be used again. */
  readonly waits: ReadonlyMap<string, { readonly from: Instant; readonly until: Instant }>;
  readonly owedRoles: readonly OwedRole[];
}

export const ranking = projection<{ player: PlayerId; level: number; xp: number }>('strongest');

/** Each player's stats, ranked by the last day on which they fought, used an item, changed gear or gained XP. */
export const lastPlayed = projection<combat.Stats>('last-played');

export const characters: Aggregate<Character, CharacterEvent> = {
  name: 'character',
  events: characterEvents,
  packings: characterPackings,
  initial: {
    version: 0,
    foughtVersion: 0,
    rank: FIRST_RANK,
    rises: [],
    gear: {},
    condition: conditionOf(newHero()),
    at: 0,
    fight: null,
    exploredAt: null,
    records: new Map(),
    haunts: new Map(),
    lastFight: null,
    bossWins: new Map(),
    firstWins: new Map(),
    clearedAt: new Map(),
    waits: new Map(),
    owedRoles: [],
  },
  snapshotVersion: 3,
  evolve,
  project: (change) => [...rankingRows(change), ...lastPlayedRows(change)],
};

function rankingRows({ id, event }: Change<Character, CharacterEvent>): ProjectionRow[] {
  if (event.type === 'XpLost') return [ranking.remove(id)];
  if (event.type !== 'XpGained') return [];
  const { level, xp } = event.rank;
  return [ranking.put({ key: id, rank: xp, data: { player: id, level, xp } })];
}

/** A row costs more than an event, so there is one only for a new day, a new level or other gear. */
function lastPlayedRows({ id, at, event, before, state }: Change<Character, CharacterEvent>): ProjectionRow[] {
  const dayOf = (instant: Instant): number => Math.floor(instant / DAY);
  const { rank, gear } = state;
  const isRearmed = event.type === 'GearEquipped' || event.type === 'GearRemoved';
  if (dayOf(before.at) === dayOf(state.at) && before.rank.level === rank.level && !isRearmed) return [];
  return [lastPlayed.put({ key: id, rank: dayOf(at), data: heroStats({ level: rank.level, gear, boons: [] }) })];
}

function evolve(state: Character, event: CharacterEvent, storedAt: Instant = state.at): Character {
  const acted = { ...state, version: state.version + 1 };
  switch (event.type) {
    case 'FightOpened': {
      const {
        at,
        condition,
        gear = withWear(state.gear, event.wear),
        site,
        encounter,
        field,
        ending,
        expiresAt,
      } = event;
      const fight = ending ? null : { site, encounter, field, expiresAt };
      return {
        ...acted,
        ...traces(state, site, event, storedAt),
        at,
        condition,
        gear,
        fight,
        exploredAt: at,
        foughtVersion: acted.version,
      };
    }
    case 'MovePlayed': {
      const { at, condition, gear = withWear(state.gear, event.wear), field, ending, expiresAt } = event;
      const fight = ending || !state.fight ? null : { ...state.fight, field, expiresAt };
      const left = ending && state.fight && traces(state, state.fight.site, event, storedAt);
      return { ...acted, ...left, at, condition, gear, fight, foughtVersion: acted.version };
    }
    case 'RaidFought':
      return { ...acted, at: event.at, condition: event.condition };
    case 'FirstWinPaid': {
      const levels = [...(state.firstWins.get(event.area) ?? []), event.level];
      return { ...state, firstWins: new Map(state.firstWins).set(event.area, levels) };
    }
    case 'WinRecorded':
      return { ...state, ...recorded(state, event.area, event.level, event.record, storedAt) };
    case 'XpGained': {
      const { at, condition, rank } = event;
      const rise = { from: state.rank.level, level: rank.level, at };
      const rises = rise.level > rise.from ? [...state.rises, rise].slice(-DATED_RISES) : state.rises;
      return { ...state, at, condition, rank, rises };
    }
    case 'XpLost':
      return { ...acted, at: event.at, condition: event.condition, rank: FIRST_RANK, rises: [] };
    case 'RecordsCleared': {
      const { records, haunts, lastFight, clearedAt } = characters.initial;
      return { ...acted, records, haunts, lastFight, clearedAt, foughtVersion: acted.version };
    }
    case 'FightCalledOff':
      // One that had lapsed leaves the hero the rest that they have had since.
      return { ...acted, fight: null, at: Math.max(state.at, Math.min(event.at, state.fight?.expiresAt ?? 0)) };
    case 'ItemUsed': {
      const { at, condition, item, readyAt } = event;
      const waits = [...new Map(state.waits).set(item, { from: at, until: readyAt })].filter(
        ([, { until }]) => until > at,
      );
      return { ...acted, at, condition, waits: new Map(waits) };
    }
    case 'GearEquipped':
      return { ...acted, gear: { ...state.gear, [event.slot]: event.piece } };
    case 'GearRemoved':
      return { ...acted, gear: Object.fromEntries(piecesOf(state.gear).filter(([slot]) => slot !== event.slot)) };
    case 'GearRepaired':
      return { ...acted, gear: { ...state.gear, ...event.gear } };
    case 'RoleEarned':
      return { ...state, owedRoles: [...state.owedRoles, { grant: event.grant, role: event.role, item: event.item }] };
    case 'RoleGranted':
      return { ...state, owedRoles: state.owedRoles.filter(({ grant }) => grant !== event.grant) };
  }
}

function recorded(
  { records, clearedAt }: Character,
  area: string,
  level: number,
  record: LevelRecord,
  at: Instant,
): Pick<Character, 'records' | 'clearedAt'> {
  const place = `${area}/${level}`;
  return {
    records: new Map(records).set(area, new Map(records.get(area)).set(level, record)),
    clearedAt: record.cleared && !clearedAt.has(place) ? new Map(clearedAt).set(place, at) : clearedAt,
  };
}

/** What the opening or the end of a fight leaves in a character's memory. */
function traces(
  state: Character,
  { area: { key }, level, bossFight }: Site,
  { at, ending, record }: Blows,
  storedAt: Instant,
): Partial<Character> {
  const { haunts, bossWins } = state;
  const beaten = bossFight && ending === 'won';
  return {
    ...(record && recorded(state, key, level, record, storedAt)),
    haunts: haunts.get(key) === level ? haunts : new Map(haunts).set(key, level),
    lastFight: { area: key, boss: bossFight, lost: ending === 'lost' },
    bossWins: beaten ? new Map(bossWins).set(key, new Map(bossWins.get(key)).set(level, at)) : bossWins,
  };
}

export function conditionOf({ hp, mana, boons }: Hero): Condition {
  return { hp, mana, boons };
}

export interface Present {
  readonly hero: Hero;
  readonly fight: Outing | null;
}

/** The character as time has left it. Expiry is a comparison, so no lost timer or restart can leave a fight hanging. */
export function presentOf({ rank, gear, condition, at, fight: last }: Character, now: Instant): Present {
  const boons = condition.boons.filter(({ from }) => !isMisdated(from, now));
  const stored = { ...condition, boons, level: rank.level, gear };
  const until = Math.max(at, now);
  const fight = last && until < last.expiresAt ? last : null;
  const hero = withBoonsRun(stored, at, until, fight?.field.marks.modifiers);
  const rest = isMisdated(at, now) ? FULL_RECOVERY : until - Math.max(at, last?.expiresAt ?? at);
  return { fight, hero: fight ? hero : rested(hero, rest) };
}

/** Whether a button was made for another state of the character than this one. */
export function isStale(character: Character, version: number | undefined): boolean {
  return version !== undefined && version !== character.version;
}

/** Players heal and change gear between fights, so a button that sets out is spoilt only by fighting. */
export function hasFoughtSince(character: Character, version: number | undefined): boolean {
  return version !== undefined && version < character.foughtVersion;
}
