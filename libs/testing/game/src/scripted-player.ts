import {
  type AreaLevel,
  combat,
  droppedItemKeys,
  economy,
  type Goal,
  type Mob,
  progress,
  settingsSchema,
  type World,
} from '@fragua/contracts';
import { DAY, SECOND } from '@fragua/kernel';
import { Chores } from './scripted-player-chores';
import { Fists } from './scripted-player-fights';
import { Hands, type Seat, type Table } from './scripted-player-hands';

export interface Habits {
  /** Played in one sitting. */
  readonly minutesADay: number;
  readonly secondsPerCommand?: number;
}

/** The first time that something happened. A `place` is a level of an area, as `key/number`. */
export interface Milestone {
  readonly kind: 'level' | 'place' | 'boss' | 'gear' | 'quest';
  readonly key: string;
  /** From 1. */
  readonly day: number;
  /** Of play. */
  readonly seconds: number;
}

interface Place {
  readonly id: string;
  readonly area: string;
  readonly definition: AreaLevel;
  readonly card: combat.LevelCard;
}

const CHORES_EVERY = 120;
/** The share of its HP with which it sets out. */
const FIT = { mob: 0.6, boss: 0.95 };
/** How long it keeps away from where a mob beat it. */
const SHY = 300;
/** It does not go after a mob that it would meet more rarely. */
const WORTH_A_TRIP = 0.15;

/**
 * Plays any world on the real services, as one who has read its guide and wastes no time. It follows its quests,
 * gathers whenever it may, makes the best gear within reach, buys potions rather than rest, and tries each boss once a
 * day and again at each new level. It never duels or trades.
 */
export class ScriptedPlayer {
  readonly milestones: Milestone[] = [];
  readonly fights = { won: 0, lost: 0, all: 0 };
  day = 0;
  level = 1;
  private readonly hands: Hands;
  private readonly chores: Chores;
  private readonly fists: Fists;
  private readonly exploreCooldown: number;
  /** Those that it may enter, the hardest first. */
  private places: Place[] = [];
  private goals: Goal[] = [];
  /** For each thing that it does, the second of play before which it does not try again. */
  private readonly notBefore = new Map<string, number>();
  private readonly bossesTried = new Map<string, { level: number; won: boolean }>();

  constructor(
    table: Table,
    seat: Seat,
    private readonly world: World,
    private readonly habits: Habits,
  ) {
    this.hands = new Hands(table, seat, habits.secondsPerCommand ?? 3);
    this.chores = new Chores(this.hands, world);
    this.fists = new Fists(this.hands, this.chores);
    this.exploreCooldown = settingsSchema.parse(world.settings).exploreCooldown;
  }

  get commands(): number {
    return this.hands.commands;
  }

  when(kind: Milestone['kind'], key: string | number): Milestone | undefined {
    return this.milestones.find((each) => each.kind === kind && each.key === String(key));
  }

  /** Plays this many more days, or until `isOver`, which it asks between outings. */
  async play(days: number, isOver: () => unknown = (): boolean => false): Promise<void> {
    const { hands } = this;
    for (const last = this.day + days; this.day < last && !isOver();) {
      this.day++;
      const began = hands.seconds;
      const deadline = began + this.habits.minutesADay * 60;
      this.notBefore.clear();
      this.bossesTried.clear();
      await hands.act(economy.daily, {});
      while (hands.seconds < deadline && !isOver()) {
        if (this.isDue('chores')) await this.doChores();
        if (!(await this.gather())) await this.fight(deadline);
      }
      await hands.table.advance(Math.max(0, DAY / SECOND - (hands.seconds - began)));
    }
  }

  private async doChores(): Promise<void> {
    await this.lookAround();
    const findable = this.places.flatMap(({ definition }) => [
      ...this.mobsOf(definition.mobs).flatMap(({ drops }) => droppedItemKeys(drops)),
      ...droppedItemKeys(definition.gather?.drops ?? null),
    ]);
    await this.chores.doAll(this.goals, new Set(findable));
    await this.lookAround();
    this.putOff('chores', CHORES_EVERY);
  }

  private async lookAround(): Promise<void> {
    const { hands, world } = this;
    const { player } = hands;
    await this.chores.takeStock();
    const { level, equipment } = await hands.look(combat.profile, { player });
    while (this.level < level) this.note('level', String(++this.level));
    for (const { item } of Object.values(equipment)) this.note('gear', item);

    const places: Place[] = [];
    for (const { key: area, config, levels } of world.areas) {
      if (config.minLevel > level) continue;
      const { rows } = await hands.look(combat.describeArea, { player, name: area, limit: 100 });
      for (const [index, card] of rows.entries()) {
        const definition = levels[index];
        const isHeld = ([key, count]: [string, number]): boolean => (this.chores.bag.get(key) ?? 0) >= count;
        if (!definition || !card.open || card.minLevel > level) continue;
        if (Object.entries(definition.requirements.items).every(isHeld))
          places.push({ id: `${area}/${card.level}`, area, definition, card });
      }
    }
    this.places = places.reverse().sort((a, b) => b.card.minLevel - a.card.minLevel);
    await this.readQuests();
  }

  private async readQuests(): Promise<void> {
    const { rows } = await this.hands.look(progress.questLog, { player: this.hands.player, limit: 500 });
    for (const { key, done } of rows) if (done) this.note('quest', key);
    this.goals = rows
      .flatMap(({ done, goals }) => (done ? [] : goals))
      .map(({ progress: made, ...goal }) => ({ ...goal, count: goal.count - made }))
      .filter(({ count }) => count > 0);
  }

  /** With each kind of tool it works one place at a time: one that has what it wants, or else the hardest. */
  private async gather(): Promise<boolean> {
    const { chores } = this;
    const spots = this.places.filter(({ definition: { gather } }) => {
      if (!gather || !this.isDue(`gather ${gather.tool}`)) return false;
      return gather.tool === null || chores.tierOf(gather.tool) >= gather.minTier;
    });
    const isWanted = ({ id, definition }: Place): boolean =>
      !this.when('place', id) ||
      droppedItemKeys(definition.gather?.drops ?? null).some((key) => chores.wanted.has(key));
    const spot = spots.find(isWanted) ?? spots[0];
    if (!spot?.definition.gather) return false;
    const { tool, cooldown } = spot.definition.gather;
    if (await this.hands.act(combat.gather, { area: spot.area, level: spot.card.level })) this.note('place', spot.id);
    this.putOff(`gather ${tool}`, Math.max(cooldown, this.exploreCooldown));
    return true;
  }

  private async fight(deadline: number): Promise<void> {
    const { hands } = this;
    const lair = this.places.find((place) => this.daresBoss(place));
    const place = lair ?? this.huntingGround();
    if (!place) return hands.wait(this.exploreCooldown + 1);
    await this.fists.recover(lair ? FIT.boss : FIT.mob, deadline);
    hands.wait((this.notBefore.get('explore') ?? 0) - hands.seconds);
    if (hands.seconds >= deadline) return;

    this.putOff('explore', this.exploreCooldown);
    const opened = await hands.act(lair ? combat.challengeBoss : combat.hunt, {
      area: place.area,
      level: place.card.level,
    });
    const report = opened && (await this.fists.finish(opened));
    const won = report?.ending === 'won';
    if (lair) this.bossesTried.set(place.id, { level: this.level, won });
    else if (!report || report.ending === 'lost') this.putOff(place.id, SHY);
    if (!report) return;

    this.fights.all++;
    if (report.ending === 'won' || report.ending === 'lost') this.fights[report.ending]++;
    this.note('place', place.id);
    if (lair && won) this.note('boss', report.fight.mob.key);
    if (lair || report.levelReached || !place.card.cleared) await this.lookAround();
  }

  private daresBoss({ id, card }: Place): boolean {
    const tried = this.bossesTried.get(id);
    return (
      card.boss !== null && card.winsLeft + card.bossWait === 0 && (!tried || (!tried.won && tried.level < this.level))
    );
  }

  /** The hardest, unless a quest's mob lives elsewhere. Every other fight goes to the materials that it lacks. */
  private huntingGround(): Place | undefined {
    const grounds = this.places.filter(({ id, card }) => card.mobs.length > 0 && this.isDue(id));
    const homeOf = (isQuarry: (mob: Mob) => boolean): Place | undefined =>
      grounds.find(({ card }) =>
        card.mobs.some(({ key, chance }) => chance >= WORTH_A_TRIP && this.mobsOf([key]).some(isQuarry)),
      );
    const targets = this.goals.flatMap((goal) => (goal.do === 'defeat' ? (goal.target ?? []) : []));
    const hasWanted = ({ drops }: Mob): boolean => droppedItemKeys(drops).some((key) => this.chores.wanted.has(key));
    return (
      grounds.find(({ card }) => card.winsLeft > 0) ??
      homeOf(({ key, tags }) => targets.some((target) => target === key || tags.includes(target))) ??
      (this.fights.all % 2 === 0 ? homeOf(hasWanted) : undefined) ??
      grounds[0]
    );
  }

  private mobsOf(keys: readonly string[]): Mob[] {
    return this.world.mobs.filter(({ key }) => keys.includes(key));
  }

  private isDue(thing: string): boolean {
    return (this.notBefore.get(thing) ?? 0) <= this.hands.seconds;
  }

  private putOff(thing: string, seconds: number): void {
    this.notBefore.set(thing, this.hands.seconds + seconds);
  }

  private note(kind: Milestone['kind'], key: string): void {
    if (!this.when(kind, key)) this.milestones.push({ kind, key, day: this.day, seconds: this.hands.seconds });
  }
}
