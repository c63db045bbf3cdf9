import { fault } from '@fragua/content';
import { type Boost, datesOf, isEveryDay, raisesAnything, spanFrom, UNBOOSTED } from '@fragua/contracts';
import type { Language } from '@fragua/kernel';
import { SECONDS_PER_COMMAND } from '../forecast/calendar';
import { worthOfHaul } from '../forecast/gathering';
import { allows, costOfUse, toolsOf } from '../forecast/tools';
import { Budget } from './budget';
import { amountOf } from './loops';
import type { Reach } from './reach';
import { standingBoosts } from './standing-boosts';
import type { Survey } from './survey';
import { incomplete, type Warning } from './warning';

/** In tools weighed at a site. */
const TOOL_BUDGET = 2_000_000;

/** Those that will not be on again, or never could be. */
export function deadBoosts({ world, settings: { timeZone }, now }: Survey): Warning[] {
  return world.boosts.flatMap((boost): Warning[] => {
    const { key, startAt, endAt } = boost;
    if (endAt === null) return [];
    const at = (field: keyof Boost): Omit<Warning, 'fault'> => ({
      spot: { kind: 'boost', key, path: [field] },
      about: JSON.stringify(boost),
    });
    const { start, end } = datesOf(boost, timeZone);
    if (start >= end) {
      const en = `in ${timeZone} it ends no later than it begins, so it is never on`;
      const es = `en ${timeZone} no termina después de empezar, así que nunca está activo`;
      return [{ ...at('endAt'), fault: fault('boost_never_on', en, es) }];
    }
    if (startAt !== null && !spanFrom(boost, timeZone, start)) {
      const en = `none of its weekdays falls between ${startAt} and ${endAt}, so it is never on`;
      const es = `ninguno de sus días cae entre ${startAt} y ${endAt}, así que nunca está activo`;
      return [{ ...at('weekdays'), fault: fault('boost_never_on', en, es) }];
    }
    if (now === undefined || spanFrom(boost, timeZone, now)) return [];
    const en = `it will not be on again, as its end is ${endAt}`;
    const es = `no volverá a estar activo, porque su fin es ${endAt}`;
    return [{ ...at('endAt'), fault: fault('boost_ended', en, es) }];
  });
}

/** Sites with no wait, where only the cost of repairs kept gathering from paying without end, until a boost outgrew it. */
export function boostLoops(survey: Survey, reach: Reach): Warning[] {
  const { world, settings, now, boost } = survey;
  if (!raisesAnything({ ...boost, xp: 1 })) return [];
  const constant = standingBoosts(world.boosts, settings.timeZone, now).filter(isEveryDay);
  const plain = { ...survey, boost: UNBOOSTED };
  const tools = toolsOf(survey, reach).sort((a, b) => costOfUse(a) - costOfUse(b));
  const budget = new Budget(TOOL_BUDGET);
  const warnings: Warning[] = [];
  for (const site of reach.sites.filter(({ gather }) => gather.cooldown <= SECONDS_PER_COMMAND)) {
    if (budget.isSpent) return [...warnings, incomplete('money loops', 'bucles de dinero')];
    budget.spend(tools.length);
    const tool = tools.find((each) => allows(each, site));
    const [cost, usual] = [costOfUse(tool), worthOfHaul(site, plain)];
    const profit = worthOfHaul(site, survey) - cost;
    if (!tool || usual > cost || profit <= 0) continue;

    const field =
      worthOfHaul(site, { ...survey, boost: { ...UNBOOSTED, coins: boost.coins } }) > usual ? 'coins' : 'drops';
    const cause = constant.find((each) => each[field] === boost[field]);
    if (!cause) continue;
    const place = `${site.area.key} ${site.stage.definition.level}`;
    const amount = (language: Language): string => amountOf(profit, 'coins', language);
    const en = `as it is always on, gather at ${place} → sell → repair ${tool.item.key} makes ${amount('en')} a round on average, with no wait and without end`;
    const es = `como siempre está activo, recolectar en ${place} → vender → reparar ${tool.item.key} deja de media ${amount('es')} por vuelta, sin espera y sin fin`;
    const spot = { kind: 'boost', key: cause.key, path: [field] } as const;
    warnings.push({ spot, about: `boost ${place}`, fault: fault('money_loop', en, es) });
  }
  return warnings;
}
