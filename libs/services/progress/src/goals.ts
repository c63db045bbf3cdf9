import { comparable, type Goal, goalKind, type OptionalTopic, type Verb, verbSchema } from '@fragua/contracts';
import { z } from 'zod';

/** Something that a player did, so many times. A goal may call it by any of its `names`: a key, and a mob's tags. */
export const deedSchema = z.object({ do: verbSchema, names: z.array(z.string()), units: z.int().positive() });
export type Deed = z.infer<typeof deedSchema>;

/** What a goal counts, such as `defeat:lobo`, or `defeat:` for any mob. Goals that count the same have the same. */
export function tallyOf({ do: verb, target }: Pick<Goal, 'do' | 'target'>): string {
  const kind = goalKind(verb).target;
  return `${verb}:${target === null || kind === null ? '' : comparable(kind, target)}`;
}

/** Every tally that doing this to something of these names adds to, each once. */
export function talliesOf(verb: Verb, names: readonly string[]): string[] {
  return [...new Set([null, ...names].map((target) => tallyOf({ do: verb, target })))];
}

export function fits(deed: Pick<Deed, 'do' | 'names'>, goal: Goal): boolean {
  return talliesOf(deed.do, deed.names).includes(tallyOf(goal));
}

const VERBS_OF: Readonly<Record<OptionalTopic, readonly Verb[]>> = {
  shop: ['buy', 'sell'],
  market: [],
  trading: [],
  fights: ['defeat', 'clear'],
  gathering: ['gather'],
  workshop: ['craft', 'smelt', 'mutate'],
  duels: ['duel_win'],
  raids: ['raid'],
  quests: [],
};

/** Whether nothing can add to this tally while those topics are switched off. */
export function isClosed(tally: string, off: readonly OptionalTopic[]): boolean {
  return off.some((topic) => VERBS_OF[topic].some((verb) => tally.startsWith(`${verb}:`)));
}
