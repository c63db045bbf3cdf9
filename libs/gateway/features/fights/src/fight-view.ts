import { type Button, combat, type View } from '@fragua/contracts';
import { COLORS, lines, type Outcome } from '@fragua/gateway/chat';
import { abilityName, dotted, gauges, mobTitle, pictureOf, statLine } from './figures';
import { narrate } from './narration';
import type { Chat } from './texts';

const ENDING_COLORS: Record<combat.Ending, string> = {
  won: COLORS.good,
  lost: COLORS.bad,
  fled: COLORS.waiting,
  mob_fled: COLORS.waiting,
  teleported: COLORS.waiting,
  out_of_rounds: COLORS.waiting,
};

type Scene = Pick<combat.FightReport, 'version' | 'fight' | 'vitals'> &
  Partial<Pick<combat.FightReport, 'ending' | 'progress'>>;

/** A fight is this one view, from its opening to its end, put in its own place by every button. */
export function fightView(chat: Chat, scene: Scene, text: string): View {
  const { t, say } = chat;
  const { fight, vitals, ending } = scene;
  const { mob, area, level, round, maxRounds, boss } = fight;
  const effects = (side: combat.Side): string | false => {
    const names = fight.effects.flatMap(({ on, ability }) => (on === side ? abilityName(chat, ability) : []));
    return !ending && names.length > 0 && `🌀 ${names.slice(0, 5).join(', ')}`;
  };
  return {
    title: `${boss ? '👑' : '⚔️'} ${t.fights.place(say.template(area.name), level)}`,
    text: text || undefined,
    fields: [
      { name: say.player(chat.player), value: lines(gauges(chat, vitals), effects('player')), inline: true },
      {
        name: mobTitle(chat, mob),
        value: lines(`❤️ ${say.bar(mob.hp, mob.maxHp)}`, statLine(chat, mob), effects('mob')),
        inline: true,
      },
    ],
    footer: dotted(round > 0 && t.fights.round(round, maxRounds), !ending && t.fights.hint(say)) || undefined,
    image: pictureOf(chat, mob) ?? pictureOf(chat, { ...area, image: fight.image }),
    color: ending ? ENDING_COLORS[ending] : COLORS.plain,
    controls: [ending ? nextSteps(chat, scene) : moves(chat, scene)],
    replaces: true,
  };
}

export function reportView(chat: Chat, report: combat.FightReport, before?: string, after?: string | false): View {
  return fightView(chat, report, lines(before, narrate(chat, report), after));
}

/** The fight that a profile is in, as it stands. */
export function standingFight(chat: Chat, profile: combat.Profile, text: string = ''): View | undefined {
  const { fight, version } = profile;
  return fight ? fightView(chat, { fight, version, vitals: profile }, text) : undefined;
}

/** Someone who is refused for being in a fight has most likely lost sight of it, so the refusal brings it back. */
export async function withFightShown(chat: Chat, outcome: Outcome): Promise<Outcome> {
  if (outcome.status !== 'refused' || outcome.code !== 'in_fight') return outcome;
  const profile = await chat.ask(combat.profile, { player: chat.player });
  const text = chat.refusalText(outcome);
  const view = profile.status === 'done' ? standingFight(chat, profile.data, text) : undefined;
  return { ...outcome, view: view && { ...view, replaces: false } };
}

function moves(chat: Chat, { fight, vitals, version }: Scene): Button[] {
  const labels = chat.t.fights.buttons;
  const { skillCost, fleeChance } = fight;
  return [
    chat.button(labels.attack, 'attack', { version }, { style: 'primary' }),
    chat.button(labels.skill(skillCost), 'skill', { version }, { style: 'primary', disabled: vitals.mana < skillCost }),
    chat.button(labels.auto, 'auto', { version }),
    chat.button(labels.item, 'fight-items'),
    chat.button(labels.flee(chat.say.percent(fleeChance)), 'flee', { version }, { style: 'danger' }),
  ];
}

function nextSteps(chat: Chat, { fight, version, progress, ending }: Scene): Button[] {
  const labels = chat.t.fights.buttons;
  const here = { area: fight.area.key, level: fight.level, version };
  const bossWaits = progress ? progress.boss && progress.winsLeft === 0 && !progress.cleared : fight.boss;
  const next = progress?.cleared ? progress.next : null;
  return [
    // A boss's level may have nothing else to find, and then exploring falls to one that has.
    chat.button(labels.again, 'explore', fight.boss ? { ...here, level: undefined } : here, {
      style: ending === 'won' ? 'primary' : 'secondary',
    }),
    ...(bossWaits ? [chat.button(labels.boss, 'boss', here, { style: 'danger' })] : []),
    ...(next === null ? [] : [chat.button(labels.nextLevel(next), 'explore', { ...here, level: next })]),
    chat.button(labels.profile, 'profile'),
  ];
}
