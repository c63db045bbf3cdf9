import { fault } from '@fragua/content';
import { type Asset, isItem, itemAsset, itemKeyOf, itemKeysIn, type Language } from '@fragua/kernel';
import { type Activity, endlessMixes } from './endless-mixes';
import { Budget } from './budget';
import { type Step, stepsBy } from './steps';
import type { Survey } from './survey';
import { figure, incomplete, type Warning } from './warning';

/** In steps of the search. */
const LOOP_BUDGET = 2_000_000;
const MAX_CURRENCY_ITEMS = 5;
/** A loop that stock or a limit ends before it has paid one player this much is a bargain, and no fault. */
export const BARGAIN = { coins: 10_000, other: 100 };
const MAX_STEPS_TOLD = 12;
const MAX_STEPS_ORDERED = 50;
const ROUNDING = 1e-9;

export const VERBS: Readonly<Record<Language, Record<Step['verb'], string>>> = {
  en: { buy: 'buy', craft: 'craft', smelt: 'smelt', mutate: 'mutate', open: 'open', sell: 'sell' },
  es: { buy: 'comprar', craft: 'craftear', smelt: 'fundir', mutate: 'mutar', open: 'abrir', sell: 'vender' },
};

type Move = readonly [step: Step, times: number];

interface Loop {
  readonly moves: readonly Move[];
  readonly currency: Asset;
  readonly profit: number;
  /** All that it can pay one player. */
  readonly most: number;
}

/** Without the steps that need something which only fights give, as no loop can keep those going. */
function renewable(steps: readonly Step[], currency: Asset): Step[] {
  const takers = stepsBy('takes', steps);
  const givers = new Map([...stepsBy('gives', steps)].map(([asset, list]) => [asset, list.length]));
  const kept = new Set(steps);
  const lacking = new Set([...takers.keys()].filter((asset) => !givers.has(asset)));
  for (const asset of lacking) {
    for (const step of takers.get(asset) ?? []) {
      if (!kept.delete(step)) continue;
      for (const lot of step.gives) {
        givers.set(lot.asset, (givers.get(lot.asset) ?? 0) - 1);
        if (givers.get(lot.asset) === 0) lacking.add(lot.asset);
      }
    }
  }
  return givers.get(currency) ? [...kept] : [];
}

function activityOf(step: Step, currency: Asset): Activity & { step: Step } {
  const { takes, gives } = step;
  const uses = new Map<string, number>(takes.map(({ asset, quantity }) => [asset, quantity]));
  for (const { asset, quantity } of gives) uses.set(asset, (uses.get(asset) ?? 0) - quantity);
  const gain = -(uses.get(currency) ?? 0);
  uses.delete(currency);
  return { gain, uses, step };
}

/** Each step after those that supply it, as far as a circle allows. */
function inOrderOfPlay(moves: readonly Move[]): Move[] {
  const verbs = Object.keys(VERBS.en);
  const left = moves.toSorted(([a], [b]) => verbs.indexOf(a.verb) - verbs.indexOf(b.verb));
  const held = new Set<Asset>(['coins', 'gems']);
  const ordered: Move[] = [];
  while (left.length > 0 && ordered.length < MAX_STEPS_ORDERED) {
    const next = left.findIndex(([{ takes }]) => takes.every(({ asset }) => held.has(asset)));
    for (const move of left.splice(Math.max(0, next), 1)) {
      ordered.push(move);
      for (const { asset } of move[0].gives) held.add(asset);
    }
  }
  return [...ordered, ...left];
}

/** Adds a mix up afresh from the world's own terms, so that no rounding in the search can pass for a loop. */
function loopOf(mix: readonly Move[], currency: Asset): Loop | undefined {
  const unit = mix.reduce((least, [{ verb }, times]) => (verb === 'sell' ? least : Math.min(least, times)), Infinity);
  const moves = mix.map(([step, times]): Move => [step, times / unit]);
  const totals = (side: 'takes' | 'gives'): Map<Asset, number> => {
    const sums = new Map<Asset, number>();
    for (const [step, times] of moves)
      for (const { asset, quantity } of step[side]) sums.set(asset, (sums.get(asset) ?? 0) + quantity * times);
    return sums;
  };
  const [taken, given] = [totals('takes'), totals('gives')];
  const cost = taken.get(currency) ?? 0;
  const profit = (given.get(currency) ?? 0) - cost;
  const keepsGoing = [...taken].every(([asset, quantity]) => (given.get(asset) ?? 0) >= quantity * (1 - ROUNDING));
  if (!keepsGoing || !Number.isFinite(profit) || profit <= cost * ROUNDING) return undefined;
  const rounds = moves.reduce((least, [{ limit }, times]) => Math.min(least, limit / times), Infinity);
  return { moves: inOrderOfPlay(moves), currency, profit, most: profit * rounds };
}

function loopsAmong(all: readonly Step[], currency: Asset, budget: Budget): Loop[] {
  const steps = renewable(all, currency);
  const activities: ReturnType<typeof activityOf>[] = [];
  for (const step of steps) activities.push(activityOf(step, currency));
  const loops: Loop[] = [];
  for (const mix of endlessMixes(activities, budget)) {
    const moves = [...mix].map(([{ step }, times]): Move => [step, times]);
    const loop = loopOf(moves, currency);
    if (loop) loops.push(loop);
  }
  return loops;
}

export function amountOf(value: number, currency: Asset, language: Language): string {
  const names = language === 'es' ? { coins: 'monedas', gems: 'gemas', xp: 'XP' } : undefined;
  const name = isItem(currency) ? itemKeyOf(currency) : (names?.[currency] ?? currency);
  return `${figure(value, language)} ${name}`;
}

function told({ moves, currency, profit, most }: Loop, language: Language): string {
  const amount = (value: number): string => amountOf(value, currency, language);
  const steps = moves.map(
    ([{ verb, spot }, times]) => `${VERBS[language][verb]} ${figure(times, language)} ${spot.key}`,
  );
  const kept = steps.length > MAX_STEPS_TOLD ? [...steps.slice(0, MAX_STEPS_TOLD - 2), '…', ...steps.slice(-1)] : steps;
  const chain = kept.join(' → ');
  if (language === 'es') {
    const end = most === Infinity ? 'sin fin' : `hasta ${amount(most)} antes de agotar el stock o el límite`;
    return `${chain} deja de media ${amount(profit)} por vuelta, ${end}`;
  }
  const end = most === Infinity ? 'without end' : `up to ${amount(most)} before the stock or the limit runs out`;
  return `${chain} makes ${amount(profit)} a round on average, ${end}`;
}

/** Chains of steps that end with more of a currency than they began with, and no less of anything else. */
export function moneyLoops({ world, steps }: Survey): Warning[] {
  const budget = new Budget(LOOP_BUDGET);
  const tokens = world.items.filter(({ type }) => type === 'currency').slice(0, MAX_CURRENCY_ITEMS);
  const currencies: Asset[] = ['coins', 'gems', ...tokens.map(({ key }) => itemAsset(key))];
  const unlimited = steps.filter(({ limit }) => limit === Infinity);
  const warnings = new Map<string, Warning>();
  for (const currency of currencies) {
    const found = budget.isSpent ? [] : loopsAmong(steps, currency, budget);
    // A bargain may hide an endless loop that shares a step with it.
    const endless = found.some(({ most }) => most < Infinity) ? loopsAmong(unlimited, currency, budget) : [];
    for (const loop of [...endless, ...found]) {
      const causes = loop.moves.filter(([{ verb }]) => verb !== 'sell');
      const about = JSON.stringify(causes.map(([{ verb, spot }]) => `${verb} ${spot.key}`).sort());
      if (warnings.has(about) || loop.most < BARGAIN[currency === 'coins' ? 'coins' : 'other']) continue;
      const words = fault('money_loop', told(loop, 'en'), told(loop, 'es'));
      const members = loop.moves.flatMap(([{ spot, takes }]) => [
        spot,
        ...itemKeysIn(takes).map((key) => ({ kind: 'item', key }) as const),
      ]);
      warnings.set(about, { spot: causes[0]?.[0].spot ?? null, about, fault: words, members });
    }
  }
  return [...warnings.values(), ...(budget.fellShort ? [incomplete('money loops', 'bucles de dinero')] : [])];
}
