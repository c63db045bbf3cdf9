import { fault, type Path, quoted, type Words } from '@fragua/content';
import { comparable, type Goal, goalKind, type Verb } from '@fragua/contracts';
import { type Instant, SECOND } from '@fragua/kernel';
import { DateTime } from 'luxon';
import { markOf } from './deeds';
import { levelMark } from './doors';
import { handSize, PERIODS, type Pursuit } from './pursuits';
import type { Reach } from './reach';
import { Supply } from './supply';
import type { Survey } from './survey';
import { figure, type Warning } from './warning';

// Quests and achievements that no player will finish.

const MAX_KEYS_TOLD = 8;

function nobodyCan(en: string, es: string, anything: Words = { en: 'anything', es: 'nada' }): (goal: Goal) => Words {
  return ({ target }) => ({
    en: `nothing that a player can get to lets them ${en} ${target === null ? anything.en : quoted(target)}`,
    es: `nada al alcance de un jugador le permite ${es} ${target === null ? anything.es : quoted(target)}`,
  });
}

const WHY_NOT: Readonly<Record<Verb, (goal: Goal) => Words>> = {
  defeat: nobodyCan('defeat', 'derrotar a', { en: 'any mob', es: 'ningún mob' }),
  gather: nobodyCan('gather', 'recolectar'),
  craft: nobodyCan('craft', 'craftear'),
  smelt: nobodyCan('smelt ore into', 'fundir hasta obtener'),
  mutate: nobodyCan('mutate an item into', 'mutar un objeto en'),
  buy: nobodyCan('buy', 'comprar'),
  sell: nobodyCan('sell', 'vender'),
  open: nobodyCan('open', 'abrir'),
  use: nobodyCan('use', 'usar'),
  equip: nobodyCan('equip', 'equipar'),
  daily: nobodyCan('claim', 'cobrar'),
  duel_win: () => ({ en: 'there is no deck to duel with', es: 'no hay ningún mazo con el que batirse' }),
  raid: () => ({
    en: 'there is no such raid with a boss whose reward can be earned',
    es: 'no hay tal incursión con un jefe cuya recompensa se pueda ganar',
  }),
  earn: () => ({
    en: 'no fight, gathering, chest or daily reward gives coins',
    es: 'ningún combate, recolección, cofre ni recompensa diaria da monedas',
  }),
  level: ({ count }) => ({
    en: `there is not enough XP to be had for level ${count}`,
    es: `no hay XP suficiente para llegar al nivel ${count}`,
  }),
  clear: ({ count, target }) => ({
    en: `it asks for ${count} cleared, and fewer levels${target === null ? '' : ` of ${quoted(target)}`} have a fight that a player can get to`,
    es: `pide superar ${count}, y hay menos niveles${target === null ? '' : ` de ${quoted(target)}`} con un combate al alcance de un jugador`,
  }),
};

function unfinishable({ kind, key }: Pursuit, path: Path, { en, es }: Words): Warning {
  return {
    spot: { kind, key, path },
    about: `${key} ${path.join('.')}`,
    fault: fault(`unfinishable_${kind}`, `it cannot be finished: ${en}`, `no se puede terminar: ${es}`),
  };
}

function questsByKey({ pursuits }: Survey): Map<string, Pursuit> {
  return new Map(pursuits.flatMap((pursuit) => (pursuit.kind === 'quest' ? [[pursuit.key, pursuit]] : [])));
}

/** Each circle of `after`, in the order of its links. */
function cyclesOf(quests: ReadonlyMap<string, Pursuit>): Pursuit[][] {
  const seen = new Set<Pursuit>();
  return [...quests.values()].flatMap((first) => {
    const path: Pursuit[] = [];
    let quest: Pursuit | undefined = first;
    for (; quest && !seen.has(quest); quest = quests.get(quest.after ?? '')) {
      seen.add(quest);
      path.push(quest);
    }
    return quest && path.includes(quest) ? [path.slice(path.indexOf(quest))] : [];
  });
}

export function questCycles(survey: Survey): Warning[] {
  return cyclesOf(questsByKey(survey)).map((cycle) => {
    const keys = cycle.map(({ key }) => key);
    const [key = ''] = keys;
    const chain = [...keys.slice(0, MAX_KEYS_TOLD), ...(keys.length > MAX_KEYS_TOLD ? ['…'] : []), key].join(' → ');
    return {
      spot: { kind: 'quest', key, path: ['after'] },
      about: keys.toSorted().join(' '),
      members: cycle,
      fault: fault(
        'quest_cycle',
        `after goes round in a circle (${chain}), so none of these quests ever starts`,
        `after forma un ciclo (${chain}), así que ninguna de esas misiones llega a empezar`,
      ),
    };
  });
}

export function endedQuests({ pursuits, now, world }: Survey): Warning[] {
  const dates = new Map(world.quests.map(({ key, endAt }) => [key, endAt]));
  return pursuits
    .filter(({ end }) => end < (now ?? end))
    .map((quest) => {
      const date = dates.get(quest.key);
      return unfinishable(quest, ['endAt'], { en: `it ended on ${date}`, es: `terminó el ${date}` });
    });
}

/** When each quest can first be open: at its own start, or that of a quest before it. */
function openingsOf(quests: ReadonlyMap<string, Pursuit>): Map<Pursuit, Instant> {
  const openings = new Map<Pursuit, Instant>();
  for (const last of quests.values()) {
    const chain = new Set<Pursuit>();
    let quest: Pursuit | undefined = last;
    for (; quest && !openings.has(quest) && !chain.has(quest); quest = quests.get(quest.after ?? '')) chain.add(quest);
    let opening = (quest && openings.get(quest)) ?? -Infinity;
    for (const link of [...chain].reverse()) openings.set(link, (opening = Math.max(opening, link.start)));
  }
  return openings;
}

class Inquest {
  private readonly quests: ReadonlyMap<string, Pursuit>;
  private readonly openings: ReadonlyMap<Pursuit, Instant>;
  private readonly supply: Supply;
  private readonly defined: Readonly<Record<string, ReadonlySet<string>>>;

  constructor(
    private readonly survey: Survey,
    private readonly reach: Reach,
  ) {
    const { items, mobs, areas, decks, raids } = survey.world;
    this.quests = questsByKey(survey);
    this.openings = openingsOf(this.quests);
    this.supply = new Supply(survey, reach);
    this.defined = {
      item: new Set(items.map(({ key }) => key)),
      mob: new Set(mobs.flatMap(({ key, tags }) => [key, ...tags].map((name) => comparable('mob', name)))),
      area: new Set(areas.map(({ key }) => key)),
      raid: new Set(raids.map(({ key }) => key)),
      deck: new Set(decks.map(({ name }) => comparable('deck', name))),
    };
  }

  /** What is wrong with the pursuit itself. */
  faultsOf(pursuit: Pursuit): Warning[] {
    const { minLevel, after, end, goals } = pursuit;
    const opening = this.openings.get(pursuit) ?? -Infinity;
    if (opening > end) {
      const before = quoted(after ?? '');
      const words = { en: `it ends before ${before} opens`, es: `termina antes de que se abra ${before}` };
      return [unfinishable(pursuit, ['endAt'], words)];
    }
    if (minLevel > 1 && !this.reach.assets.has(levelMark(minLevel)))
      return [unfinishable(pursuit, ['minLevel'], WHY_NOT.level({ do: 'level', target: null, count: minLevel }))];
    return goals.flatMap((goal, place) => {
      if (!this.reach.assets.has(markOf(goal)))
        return this.isUndefined(goal) ? [] : unfinishable(pursuit, ['goals', place], WHY_NOT[goal.do](goal));
      const most = this.mostOf(goal, pursuit, opening);
      if (goal.count <= most) return [];
      const told = (language: keyof Words): string[] => [goal.count, most].map((n) => figure(n, language));
      const [[asked, allowed], [pedido, permitido]] = [told('en'), told('es')];
      return unfinishable(pursuit, ['goals', place, 'count'], {
        en: `it asks for ${asked} of ${goal.do}, and limits and waits allow one player at most ${allowed} while it is open`,
        es: `pide ${pedido} de ${goal.do}, y los límites y las esperas dejan a un jugador ${permitido} como mucho mientras está abierta`,
      });
    });
  }

  /** The quests that wait, by however many links, for one of these. */
  behind(stuck: Iterable<Pursuit>): Warning[] {
    const followers = new Map<string | null, Pursuit[]>();
    for (const quest of this.quests.values())
      if (!followers.get(quest.after)?.push(quest)) followers.set(quest.after, [quest]);
    const found = new Set(stuck);
    const warnings: Warning[] = [];
    for (const { kind, key } of found)
      for (const quest of (kind === 'quest' && followers.get(key)) || []) {
        if (found.size === found.add(quest).size) continue;
        const en = `it comes after ${quoted(key)}, which a new player cannot finish`;
        const es = `va después de ${quoted(key)}, que un jugador nuevo no puede terminar`;
        warnings.push(unfinishable(quest, ['after'], { en, es }));
      }
    return warnings;
  }

  /** The reader tells of that, with a guess at what was meant. */
  private isUndefined({ do: verb, target }: Goal): boolean {
    const kind = goalKind(verb).target;
    return kind !== null && target !== null && this.defined[kind]?.has(comparable(kind, target)) === false;
  }

  private mostOf(goal: Goal, { period, end }: Pursuit, opening: Instant): number {
    const longest = period === null ? Infinity : PERIODS[period];
    if (goal.do !== 'daily') return this.supply.most(goal, Math.min(longest - 1, (end - opening) / SECOND));
    const dayOf = (at: Instant): DateTime =>
      DateTime.fromMillis(at, { zone: this.survey.settings.timeZone }).startOf('day');
    const dates = Number.isFinite(end - opening) ? dayOf(end).diff(dayOf(opening), 'days').days + 1 : Infinity;
    return Math.min(longest / PERIODS.daily, Math.round(dates));
  }
}

/** The causes come first, and then the quests that wait for them. Circles and past dates are told apart. */
export function unfinishablePursuits(survey: Survey, reach: Reach): Warning[] {
  const { pursuits, settings, now } = survey;
  if (pursuits.length === 0) return [];
  const inquest = new Inquest(survey, reach);
  const quests = questsByKey(survey);
  const stuck = new Set(cyclesOf(quests).flat());
  const warnings: Warning[] = [];
  for (const pursuit of pursuits) {
    const { after, period, end, goals } = pursuit;
    const isWithheld = end < (now ?? end) || (period !== null && handSize(period, settings) === 0);
    const faults = isWithheld ? [] : inquest.faultsOf(pursuit);
    const namesNothing =
      (after !== null && !quests.has(after)) || goals.some((goal) => !reach.assets.has(markOf(goal)));
    if (isWithheld || namesNothing || faults.length > 0) stuck.add(pursuit);
    warnings.push(...faults);
  }
  return [...warnings, ...inquest.behind(stuck)];
}
