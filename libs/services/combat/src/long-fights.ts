import type { Work } from '@fragua/kernel';
import type { Fight } from './rules/clash';

/** Rounds and effects that take about a millisecond to play. */
const SHORT = 300;

/** Before `auto`. Many players of one guild may ask for a long fight at once, so those take turns. */
export async function awaitTurnIfLong(work: Work, { encounter: { mob, maxRounds } }: Fight): Promise<void> {
  const effects = mob.behavior.abilities.reduce((sum, ability) => sum + ability.effects.length, 0);
  if (maxRounds * (1 + effects) > SHORT) await work.pause();
}
