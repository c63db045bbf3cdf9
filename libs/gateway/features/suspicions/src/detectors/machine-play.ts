import type { Pace } from '@fragua/gateway/core';
import { DAY, HOUR, type Instant, MINUTE, type PlayerId, SECOND } from '@fragua/kernel';
import type { Series } from '../observations';
import type { MachinePlay } from '../report';
import { median, spread } from '../statistics';
import type { Scene } from './scene';

/** A pause ends a sitting if it is this many usual gaps long, within these bounds. */
const REST = { gaps: 2.5, least: 30 * MINUTE, most: 3 * HOUR };
const MOST = 0.8;
const BREAK = 10 * MINUTE;

/** Something that no hand keeps up: every `block` gaps in a row hold to it, for as long as it `lasts`. */
interface Rule {
  readonly sign: MachinePlay['sign'];
  readonly block: number;
  readonly lasts: number;
  holds(gaps: Float64Array): boolean;
}

/** The most telling first. Someone who watches a cooldown is regular too, but is late now and then, and sleeps. */
const RULES: readonly Rule[] = [
  { sign: 'clockwork', block: 30, lasts: 0, holds: (gaps) => spread(gaps, MOST) <= 0.2 * SECOND },
  { sign: 'clockwork', block: 60, lasts: HOUR, holds: (gaps) => spread(gaps, MOST) <= SECOND && lapses(gaps) <= 1 },
  { sign: 'tireless', block: 100, lasts: 4 * HOUR, holds: (gaps) => isSteady(gaps) && lapses(gaps) <= 3 },
  { sign: 'sleepless', block: 30, lasts: DAY, holds: () => true },
];
const DAILY_RULES: readonly Rule[] = [
  { sign: 'clockwork', block: 6, lasts: 0, holds: (gaps) => spread(gaps, 1) <= 1.2 * SECOND },
];

/** Gaps well beyond the usual range. One of twice the usual is none: a lost fight leaves no event, and the beat goes on. */
function lapses(gaps: Float64Array): number {
  const sorted = gaps.toSorted();
  const [low = 0, high = 0] = [0.05, 0.85].map((share) => sorted[Math.floor(share * sorted.length)]);
  const margin = Math.max(SECOND, (high - low) / 2);
  return gaps.filter((gap) => gap > high + margin && (gap < 2 * low - margin || gap > 2 * high + margin)).length;
}

function isSteady(gaps: Float64Array): boolean {
  const usual = median(gaps) ?? 0;
  return spread(gaps, MOST) <= usual / 2 && gaps.every((gap) => gap <= 2 * usual + BREAK);
}

function gapsOf(times: Float64Array): Float64Array {
  return times.subarray(1).map((time, place) => time - (times[place] ?? time));
}

function sittingsOf(times: Float64Array): Float64Array[] {
  const gaps = gapsOf(times);
  const rest = Math.min(REST.most, Math.max(REST.least, REST.gaps * (median(gaps) ?? 0)));
  const starts = [0];
  gaps.forEach((gap, place) => gap > rest && starts.push(place + 1));
  return starts.map((start, place) => times.subarray(start, starts[place + 1]));
}

function lengthOf(times: Float64Array): number {
  return (times.at(-1) ?? 0) - (times[0] ?? 0);
}

/** The parts of a sitting in which block after block holds to the rule. Blocks overlap by half. */
async function stretchesIn(times: Float64Array, { block, lasts, holds }: Rule, pace: Pace): Promise<Float64Array[]> {
  if (times.length <= block || lengthOf(times) < lasts) return [];
  const gaps = gapsOf(times);
  const runs: { from: number; to: number }[] = [];
  let run: (typeof runs)[number] | undefined;
  for (let next = 0; next + block / 2 < gaps.length; next += block / 2) {
    const from = Math.min(next, gaps.length - block);
    if (!holds(gaps.subarray(from, from + block))) run = undefined;
    else if (run) run.to = from + block;
    else runs.push((run = { from, to: from + block }));
    await pace.betweenParts();
  }
  return runs.map(({ from, to }) => times.subarray(from, to + 1)).filter((stretch) => lengthOf(stretch) >= lasts);
}

async function judge({ player, activity }: Series, acts: Instant[], pace: Pace): Promise<MachinePlay | undefined> {
  const times = Float64Array.from(acts).sort();
  const [rules, sittings] = activity === 'daily' ? [DAILY_RULES, [times]] : [RULES, sittingsOf(times)];
  for (const rule of rules) {
    const stretches: Float64Array[] = [];
    for (const sitting of sittings) stretches.push(...(await stretchesIn(sitting, rule, pace)));
    const [longest] = stretches.sort((a, b) => b.length - a.length);
    if (!longest) continue;
    const gaps = gapsOf(longest);
    return {
      kind: 'machine',
      suspects: [player],
      activity,
      sign: rule.sign,
      count: longest.length,
      stretches: stretches.length,
      everySeconds: (median(gaps) ?? 0) / SECOND,
      spreadSeconds: spread(gaps, MOST) / SECOND,
      longestPauseSeconds: gaps.reduce((most, gap) => Math.max(most, gap)) / SECOND,
      first: longest[0] ?? 0,
      last: longest.at(-1) ?? 0,
    };
  }
  return undefined;
}

/** Players who act more evenly, or for longer, than a person does. Each is listed once, for their longest stretch. */
export async function machinePlay({ seen, pace, counts }: Scene): Promise<MachinePlay[]> {
  const found = new Map<PlayerId, MachinePlay>();
  for (const series of seen.series.values()) {
    const { player, times } = series;
    const acts = times.filter((at) => counts(at, player));
    const finding = await judge(series, acts, pace);
    if (finding && finding.count > (found.get(player)?.count ?? 0)) found.set(player, finding);
    await pace.betweenParts();
  }
  return [...found.values()].sort((a, b) => b.count - a.count);
}
