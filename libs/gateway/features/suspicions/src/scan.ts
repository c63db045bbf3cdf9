import { RECOMMENDED_PROTECTIONS } from '@fragua/contracts';
import { Pace, type UserId, youngUntil } from '@fragua/gateway/core';
import { DAY, type Instant, type ItemAsset, type PlayerId, SECOND, type ServiceName } from '@fragua/kernel';
import type { LogEntry } from '@fragua/runtime';
import { funnels, withLargestFeeders } from './detectors/funnels';
import { machinePlay } from './detectors/machine-play';
import { oddPrices } from './detectors/odd-prices';
import type { Scene } from './detectors/scene';
import { tradedWins } from './detectors/traded-wins';
import { BackwardLog, type ReadLog, walkBack, type WalkLimits } from './log-walk';
import { Observations, OBSERVED_TYPES } from './observations';
import { type Finding, MAX_FINDINGS_OF_A_KIND, type OddPrices, type Report, type TradedWins } from './report';
import { pairKey } from './statistics';
import { UsualPrices } from './usual-prices';

const HISTORY = 30 * DAY;
const NEWCOMER = 14 * DAY;
/** Someone who is first seen this soon after the oldest event that was read may have been there all along. */
const UNSEEN = 2 * DAY;
const LOOK_UPS_AT_ONCE = 500;

export interface ScanLimits {
  readonly window: WalkLimits;
  readonly history: WalkLimits;
}

const LIMITS: ScanLimits = {
  window: { size: 300_000, milliseconds: 20 * SECOND },
  history: { size: 100_000, milliseconds: 5 * SECOND },
};

/** A guild, as a scan needs it. It only reads. */
export interface Scanned {
  readonly now: Instant;
  /** The guild's `transferMinAccountDays`. */
  readonly minAccountDays: number;
  readonly read: ReadLog;
  /** Erased players are left out. */
  usersOf(players: PlayerId[]): Promise<Iterable<[PlayerId, UserId]>>;
  valuesOf(items: ItemAsset[]): Promise<Iterable<[ItemAsset, number]>>;
}

async function lookUp<K, V>(
  keys: Iterable<K>,
  ask: (some: K[]) => Promise<Iterable<[K, V]>>,
  pace: Pace,
): Promise<Map<K, V>> {
  const [all, found] = [[...keys], new Map<K, V>()];
  for (let from = 0; from < all.length; from += LOOK_UPS_AT_ONCE) {
    for (const [key, value] of await ask(all.slice(from, from + LOOK_UPS_AT_ONCE))) found.set(key, value);
    await pace.betweenParts();
  }
  return found;
}

/** By kind. What passes between a funnel and one of its feeders is told once, with the funnel. */
async function findingsIn(scene: Scene): Promise<Finding[][]> {
  const fed = await funnels(scene);
  const told = new Set(fed.flatMap(({ suspects: [to], feeders }) => feeders.map(({ player }) => pairKey(to, player))));
  const isUntold = ({ suspects }: TradedWins | OddPrices): boolean => !told.has(pairKey(...suspects));
  return [
    fed.map(withLargestFeeders),
    (await tradedWins(scene)).filter(isUntold),
    (await oddPrices(scene)).filter(isUntold),
    await machinePlay(scene),
  ];
}

/** Reads the last days of a guild's public events, and says what looks like cheating. It may throw `ServiceAway`. */
export async function scan(scanned: Scanned, days: number, limits: ScanLimits = LIMITS): Promise<Report> {
  const { read, now } = scanned;
  const [seen, pace] = [new Observations(), new Pace()];
  const note = (entry: LogEntry): number => seen.note(entry);
  const open = (service: ServiceName): BackwardLog => new BackwardLog(read, service, OBSERVED_TYPES);
  const dealings = [open('economy'), open('inventory')];
  const logs = [...dealings, open('combat'), open('match'), open('progress')];

  const { since, events, stoppedShort } = await walkBack(logs, now - days * DAY, limits.window, pace, note);
  const users = await lookUp(seen.firstSeen.keys(), scanned.usersOf, pace);
  seen.inHistory = true;
  const history = await walkBack(dealings, since - HISTORY, limits.history, pace, note);
  const prices = await UsualPrices.of(seen.sales, await lookUp(seen.items, scanned.valuesOf, pace), pace);

  const accountDays = Math.max(scanned.minAccountDays, RECOMMENDED_PROTECTIONS.transferMinAccountDays);
  const kinds = await findingsIn({
    seen,
    prices,
    pace,
    counts: (at, ...players) => at >= since && players.every((player) => users.has(player)),
    newness: (player, at) => ({
      youngAccount: youngUntil(users.get(player) ?? '', accountDays, at) !== null,
      newToGame: (seen.firstSeen.get(player) ?? at) >= Math.max(at - NEWCOMER, history.since + UNSEEN),
    }),
  });
  const rows = kinds.flatMap((findings) => findings.slice(0, MAX_FINDINGS_OF_A_KIND));
  const omitted = kinds.flat().length - rows.length;
  return { days, since, until: now, events, stoppedShort, shortHistory: history.stoppedShort !== null, rows, omitted };
}
