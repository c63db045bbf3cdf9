import { isItem, itemAsset, itemKeyOf, type Lot, quantityOf } from '@fragua/kernel';
import { countsOf, countsOfHandling, countsOfStep } from '../check/deeds';
import { SECONDS_PER_COMMAND } from './calendar';
import type { Task } from './journal';
import type { Player } from './player';
import type { Plan } from './purse';

// What a seeded player does only because a quest asks for it.

/** Of the steps or items that would do for a goal. */
const MAX_OPTIONS = 40;
/** Duels are not played out. One is taken to be won in this long, and only where a chain of quests waits for it. */
const SECONDS_PER_DUEL = 600;

function cheapest<T>(options: readonly T[], planOf: (option: T) => Plan | undefined): [T, Plan] | undefined {
  const priced = options.slice(0, MAX_OPTIONS).flatMap((option): [T, Plan][] => {
    const plan = planOf(option);
    return plan ? [[option, plan]] : [];
  });
  return priced.sort(([, a], [, b]) => (a.spent.get('coins') ?? 0) - (b.spent.get('coins') ?? 0))[0];
}

function runStep(player: Player, { tally, left }: Task): void {
  const { purse, hero, setting } = player;
  const all = setting.errands.get(tally) ?? [];
  const isAtHand = ({ asset }: Lot): boolean =>
    asset === 'coins' || purse.count(asset) > 0 || setting.sources.has(asset);
  const steps = all.filter(({ level, takes }) => level <= hero.level && takes.every(isAtHand));
  player.budget.spend(all.length / 50);
  const [, plan] =
    cheapest(steps, (step) => {
      const units = countsOfStep(step).reduce((sum, [each, n]) => (each === tally ? sum + n : sum), 0);
      return purse.planStep(step, Math.ceil(left / units), hero.level);
    }) ?? [];
  const [step, times = 0] = plan?.moves.at(-1) ?? [];
  if (!plan || !step) return;
  player.carryOut(plan);
  for (const { asset, quantity } of step.gives) {
    purse.add(asset, quantity * times);
    if (isItem(asset) && quantity * times >= 1)
      player.note(itemKeyOf(asset), player.calendar.playedAfter(plan.seconds));
  }
  if (step.verb === 'open') player.journal.record(countsOf('earn', [], quantityOf(step.gives, 'coins')), times);
}

function handleItem(player: Player, { goal, tally, left }: Task): void {
  const { purse, hero, journal, setting, budget } = player;
  const { items, world } = setting.survey;
  const worn = Object.values(hero.gear).map(({ item }) => item);
  const keys = goal.target !== null ? [goal.target] : goal.do === 'equip' && worn.length > 0 ? worn : undefined;
  const options = (keys?.flatMap((key) => items.get(key) ?? []) ?? world.items).filter(
    (item) =>
      (setting.reach.assets.get(itemAsset(item.key)) ?? Infinity) <= hero.level &&
      (goal.do === 'use' || item.metadata.level_req <= hero.level) &&
      countsOfHandling(item).some(([each]) => each === tally),
  );
  budget.spend((keys ?? world.items).length / 20);
  // A piece can be put on again and again.
  const copies = (key: string): number => (goal.do === 'use' ? left : Number(!worn.includes(key)));
  const [item, plan] = cheapest(options, ({ key }) => purse.plan(itemAsset(key), copies(key), hero.level)) ?? [];
  if (!item || !plan) return;
  player.carryOut(plan);
  if (goal.do === 'equip') purse.add(itemAsset(item.key), copies(item.key));
  player.spend(left * SECONDS_PER_COMMAND);
  journal.record(countsOfHandling(item), left);
}

/** Does the goals that take no fight and no gathering, as far as the player can pay for them. */
export function runErrands(player: Player): void {
  const { journal, budget, setting } = player;
  const awaited = new Set(setting.survey.pursuits.map(({ after }) => after));
  budget.spend(setting.survey.pursuits.length / 200);
  const seen = new Set<string>();
  for (const task of journal.tasks()) {
    const { goal, tally, pursuit } = task;
    // One deed serves every quest that asks for it.
    if (budget.isSpent || seen.size === seen.add(tally).size) continue;
    if (setting.errands.has(tally)) runStep(player, task);
    else if (goal.do === 'use' || goal.do === 'equip') handleItem(player, task);
    else if (goal.do === 'duel_win' && awaited.has(pursuit.key)) {
      player.spend(SECONDS_PER_DUEL);
      journal.record(countsOf('duel_win', goal.target === null ? [] : [goal.target]));
    }
  }
}
