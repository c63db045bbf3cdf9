import { drawMob, newHero } from '@fragua/combat';
import { quantityOf, Random } from '@fragua/kernel';
import type { Budget } from '../check/budget';
import { worthOf } from '../check/lookup';
import type { Arrival, Reach } from '../check/reach';
import type { Survey } from '../check/survey';
import { SECONDS_PER_COMMAND } from './calendar';
import { worthOfHaul } from './gathering';
import { playOuting } from './outing';
import type { Forecast, StageForecast } from './report';
import { allows, costOfUse, type ToolItem } from './tools';

// What staying in one place pays.

export const HOUR = 3600;
export const FIGHTS = 200;

export function hourly(total: number, seconds: number): number {
  const most = Number.MAX_SAFE_INTEGER;
  return Math.max(-most, Math.min(most, Math.round((total * HOUR) / seconds))) || 0;
}

export function fightingRates(ground: Arrival, survey: Survey, seed: string, budget: Budget): StageForecast {
  const { area, stage, boss, playerLevel, gear, spawns } = ground;
  const { level, bossCooldown = 0 } = stage.definition;
  const random = new Random(`${seed} ${area.key} ${level} ${boss}`);
  const hero = newHero(playerLevel, gear);
  let [fights, wins, time, coins, xp] = [0, 0, 0, 0, 0];
  for (let mob; fights < FIGHTS && !budget.isSpent && (mob = drawMob(spawns, random)); fights++) {
    const { won, rewards, repairs, rounds, seconds } = playOuting(hero, ground, mob, survey, random);
    wins += Number(won);
    time += Math.max(seconds, boss && won ? bossCooldown : 0);
    coins += rewards.reduce((sum, { asset, quantity }) => sum + quantity * worthOf(asset, survey), -repairs);
    xp += quantityOf(rewards, 'xp');
    budget.spend(rounds + 1);
  }
  const worn = Object.values(gear).map(({ item }) => item);
  const rates = { winRate: wins / fights, coinsPerHour: hourly(coins, time), xpPerHour: hourly(xp, time) };
  return { area: area.key, level, boss, playerLevel, gear: worn, fights, ...rates };
}

export function gatheringRates(survey: Survey, { sites }: Reach, tools: readonly ToolItem[]): Forecast['gathering'] {
  return sites.map((site) => {
    const { area, stage, gather, playerLevel } = site;
    const tool = tools.find((each) => allows(each, site));
    const coins = worthOfHaul(site, survey) - costOfUse(tool);
    const coinsPerHour = hourly(coins, Math.max(SECONDS_PER_COMMAND, gather.cooldown));
    return { area: area.key, level: stage.definition.level, playerLevel, tool: tool?.item.key ?? null, coinsPerHour };
  });
}
