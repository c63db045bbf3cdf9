import { type Button, combat, type Control, type View } from '@fragua/contracts';
import { COLORS, inRows, lines, type Outcome } from '@fragua/gateway/chat';
import { menuRow } from './areas';
import { abilityName, dotted, gauges, isLow, mobTitle, pictureOf, statLine } from './figures';
import { narrate } from './narration';
import { nextSteps } from './next-steps';
import type { Chat } from './texts';

/** More skills than share a row with two other buttons go in a menu. */
const SKILL_BUTTONS = 3;

const ENDING_COLORS: Record<combat.Ending, string> = {
  won: COLORS.good,
  lost: COLORS.bad,
  fled: COLORS.waiting,
  mob_fled: COLORS.waiting,
  teleported: COLORS.waiting,
  out_of_rounds: COLORS.waiting,
};

type Scene = Pick<combat.FightReport, 'version' | 'fight' | 'vitals'> & Partial<Pick<combat.FightReport, 'ending'>>;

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
    text: lines(text, !ending && announcementText(chat, fight)) || undefined,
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
    controls: ending ? [[chat.button(t.fights.buttons.profile, 'profile')]] : moves(chat, scene),
    replaces: true,
  };
}

/** @param note stands in for the warning of low HP */
export async function reportView(
  chat: Chat,
  report: combat.FightReport,
  before?: string,
  note?: string | false,
): Promise<View> {
  const { ending, vitals } = report;
  const steps = ending ? await nextSteps(chat, report) : undefined;
  const after = note || (!ending && isLow(vitals) && chat.t.fights.lowInFight);
  const view = fightView(chat, report, lines(before, narrate(chat, report), after, steps?.text));
  return steps ? { ...view, controls: inRows(steps.buttons) } : view;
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

function announcementText(chat: Chat, { mob, announced }: combat.FightView): string | undefined {
  if (!announced) return undefined;
  const { t, say } = chat;
  const texts = t.fights.announcement;
  const { ability, interruptible, damage, answer } = announced;
  const command = [t.fights[answer.move].name, answer.skill].filter(Boolean).join(' ');
  return lines(
    [
      texts.prepares(say.template(mob.name), abilityName(chat, ability)),
      damage > 0 && texts.damage(say.number(damage)),
      interruptible && texts.interruptible,
    ]
      .filter(Boolean)
      .join(' '),
    `💡 ${texts.answers[answer.aim](say.command(command))}`,
  );
}

/** The buttons keep their places from round to round; the one that answers an announcement turns green. */
function moves(chat: Chat, { fight, vitals, version }: Scene): Control[][] {
  const labels = chat.t.fights.buttons;
  const { skillCost, fleeChance, announced, skills = [] } = fight;
  const tactic = (label: string, move: string, name?: string, disabled?: boolean): Button => {
    const answers = announced?.answer.move === move && announced.answer.skill === (name ?? null);
    return chat.button(label, move, { name, version }, { style: answers ? 'success' : 'primary', disabled });
  };
  const own = skills.map(({ name, mana, wait }) =>
    tactic(labels.gearSkill(name, mana, wait), 'skill', name, wait > 0 || vitals.mana < mana),
  );
  const fits = own.length <= SKILL_BUTTONS;
  const usable = own.flatMap(({ label, action, disabled }) => (disabled ? [] : { label, action }));
  return [
    [
      tactic(labels.attack, 'attack'),
      tactic(labels.skill(skillCost), 'skill', undefined, vitals.mana < skillCost),
      tactic(labels.defend, 'defend'),
      chat.button(labels.auto, 'auto', { version }),
    ],
    [
      ...(fits ? own : []),
      chat.button(labels.item, 'fight-items'),
      chat.button(labels.flee(chat.say.percent(fleeChance)), 'flee', { version }, { style: 'danger' }),
    ],
    ...(fits ? [] : menuRow(chat.t.fights.skills.title, usable)),
  ];
}
