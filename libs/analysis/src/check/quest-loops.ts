import { fault } from '@fragua/content';
import type { Goal, Verb } from '@fragua/contracts';
import {
  type Asset,
  type Goods,
  goodsOf,
  itemAsset,
  itemKeyOf,
  isItem,
  type Language,
  quantityOf,
  SECOND,
} from '@fragua/kernel';
import { tallyOf } from '@fragua/progress';
import { countsOfHandling, countsOfStep } from './deeds';
import { worthOf } from './lookup';
import { amountOf, BARGAIN, VERBS } from './loops';
import { DAY, isOffered, type Period, PERIODS, type Pursuit } from './pursuits';
import type { Step } from './steps';
import type { Survey } from './survey';
import { figure, type Warning } from './warning';

// A daily or weekly quest cannot be repeated at will, so it is a loop only if the shop and the workshop alone finish
// it, at a profit that is more than a bargain over a year.

const YEAR = 365 * DAY;
/** Most dailies that send a player to the workshop, or take any item, pay more than they cost. They get this much room. */
const LENIENCE = 10;
/** The longest chain of recipes that is priced. */
const MAX_DEPTH = 8;
const MAX_COMMANDS = 1000;
/** In the order in which one supplies the next. */
const CHORES: readonly Verb[] = ['buy', 'smelt', 'craft', 'mutate', 'open', 'use', 'sell'];
/** Nothing is spent on these, from the second time on. */
const FREE: readonly Verb[] = ['daily', 'equip', 'level', 'clear'];

/** One way to add a unit to a tally. */
interface Chore {
  readonly key: string;
  readonly takes: Goods;
  readonly gives: Goods;
  readonly units: number;
}

/** The coins for which each asset can be had, however much is wanted. */
function pricesOf(steps: readonly Step[]): Map<Asset, number> {
  const prices = new Map<Asset, number>([['coins', 1]]);
  for (let depth = 0, hasFallen = true; hasFallen && depth < MAX_DEPTH; depth++) {
    hasFallen = false;
    for (const { takes, gives } of steps) {
      const cost = takes.reduce((sum, { asset, quantity }) => sum + quantity * (prices.get(asset) ?? Infinity), 0);
      for (const { asset, quantity } of gives) {
        if (asset === 'coins' || cost / quantity >= (prices.get(asset) ?? Infinity)) continue;
        prices.set(asset, cost / quantity);
        hasFallen = true;
      }
    }
  }
  return prices;
}

class Market {
  private readonly prices: ReadonlyMap<Asset, number>;
  /** By tally, the chore that loses least on each unit. */
  private readonly cheapest = new Map<string, Chore & { readonly loss: number }>();

  constructor(private readonly survey: Survey) {
    const steps = survey.steps.filter(({ limit }) => limit === Infinity);
    this.prices = pricesOf(steps);
    for (const step of steps)
      for (const [tally, units] of countsOfStep(step)) this.offer(tally, { ...step, key: step.spot.key, units });
    for (const item of survey.world.items) {
      const takes = [{ asset: itemAsset(item.key), quantity: 1 }];
      for (const [tally, units] of countsOfHandling(item))
        this.offer(tally, { key: item.key, takes, gives: [], units });
    }
  }

  /** Does the goals, takes the reward, and sells what is left. Nothing if a goal takes more than coins. */
  round(goals: readonly Goal[], reward: Goods): { coins: number; gems: number; done: [Goal, string][] } | undefined {
    const held = new Map<Asset, number>(reward.map(({ asset, quantity }) => [asset, quantity]));
    const add = (asset: Asset, quantity: number): void => void held.set(asset, (held.get(asset) ?? 0) + quantity);
    const done: [Goal, string][] = [];
    const counts = new Map<string, number>();
    for (const goal of goals.toSorted((a, b) => CHORES.indexOf(a.do) - CHORES.indexOf(b.do))) {
      const left = goal.count - (counts.get(tallyOf(goal)) ?? 0);
      if (left <= 0) continue;
      counts.set(tallyOf(goal), goal.count);
      const chore = this.saleFrom(held, goal, left) ?? this.cheapest.get(tallyOf(goal));
      if (!chore || (goal.do === 'use' && left > MAX_COMMANDS)) return undefined;
      const times = Math.ceil(left / chore.units);
      for (const { asset, quantity } of chore.takes) {
        const lacking = asset === 'coins' ? 0 : Math.max(0, quantity * times - (held.get(asset) ?? 0));
        if (lacking > 0) add('coins', -lacking * (this.prices.get(asset) ?? Infinity));
        add(asset, lacking - quantity * times);
      }
      for (const { asset, quantity } of chore.gives) add(asset, quantity * times);
      done.push([goal, chore.key]);
    }
    const coins = [...held].reduce((sum, [asset, quantity]) => sum + quantity * worthOf(asset, this.survey), 0);
    return { coins, gems: held.get('gems') ?? 0, done };
  }

  /** What was just bought, made or won is the first thing to sell. */
  private saleFrom(held: ReadonlyMap<Asset, number>, goal: Goal, left: number): Chore | undefined {
    if (goal.do !== 'sell') return undefined;
    for (const [asset, quantity] of held) {
      const worth = isItem(asset) ? worthOf(asset, this.survey) : 0;
      const key = isItem(asset) ? itemKeyOf(asset) : '';
      if (worth > 0 && quantity >= left && key === (goal.target ?? key))
        return { key, takes: [{ asset, quantity: 1 }], gives: goodsOf({ coins: worth }), units: 1 };
    }
    return undefined;
  }

  private offer(tally: string, chore: Chore): void {
    const cost = chore.takes.reduce(
      (sum, { asset, quantity }) => sum + quantity * (this.prices.get(asset) ?? Infinity),
      0,
    );
    const back = chore.gives.reduce((sum, { asset, quantity }) => sum + quantity * worthOf(asset, this.survey), 0);
    const loss = (cost - back) / chore.units;
    if (loss < (this.cheapest.get(tally)?.loss ?? Infinity)) this.cheapest.set(tally, { ...chore, loss });
  }
}

function told(
  done: readonly [Goal, string][],
  profit: number,
  currency: Asset,
  period: Period,
  language: Language,
): string {
  const verbs: Partial<Record<Verb, string>> = { ...VERBS[language], use: language === 'es' ? 'usar' : 'use' };
  const chain = done.map(([goal, key]) => `${verbs[goal.do]} ${figure(goal.count, language)} ${key}`).join(' → ');
  const amount = amountOf(profit, currency, language);
  return language === 'es'
    ? `${chain} la termina sin combatir ni recolectar, y deja ${amount} cada ${period === 'daily' ? 'día' : 'semana'} en que toque`
    : `${chain} finishes it with no fight or gathering, and makes ${amount} each ${period === 'daily' ? 'day' : 'week'} that it is dealt`;
}

function loopIn(quest: Pursuit, period: Period, market: Market, now: number | undefined): Warning[] {
  const goals = quest.goals.filter((goal) => !FREE.includes(goal.do));
  const reward = goodsOf({ ...quest.rewards, xp: 0 });
  const round = market.round(goals, reward);
  if (!round || goals.length === 0 || !(round.coins >= 0)) return [];
  const isRoundTrip = goals.every((goal) => goal.target !== null && (goal.do === 'buy' || goal.do === 'sell'));
  const span = Math.min(YEAR, (quest.end - Math.max(quest.start, now ?? -Infinity)) / SECOND);
  const weight = Math.ceil(span / PERIODS[period]) / (isRoundTrip ? 1 : LENIENCE);
  const isFromReward = quantityOf(reward, 'gems') > 0 && round.gems * weight >= BARGAIN.other;
  const currency = round.coins * weight >= BARGAIN.coins ? 'coins' : isFromReward && 'gems';
  if (!currency) return [];
  const [en, es] = (['en', 'es'] as const).map((language) =>
    told(round.done, round[currency], currency, period, language),
  );
  const spot = { kind: 'quest', key: quest.key, path: ['rewards'] } as const;
  return [{ spot, about: `quest ${quest.key}`, fault: fault('money_loop', en ?? '', es ?? '') }];
}

export function questLoops(survey: Survey): Warning[] {
  const { pursuits, settings, now } = survey;
  const suspects = pursuits.filter(
    (quest) =>
      quest.period !== null &&
      isOffered(quest, settings, now) &&
      quest.goals.every((goal) => CHORES.includes(goal.do) || FREE.includes(goal.do)),
  );
  if (suspects.length === 0) return [];
  const market = new Market(survey);
  return suspects.flatMap((quest) => (quest.period === null ? [] : loopIn(quest, quest.period, market, now)));
}
