import type { QuestInput, Verb } from '@fragua/contracts';

export type Goal = QuestInput['goals'][number];

export function goal(verb: Verb, count: number = 1, target?: string): Goal {
  return { do: verb, count, ...(target !== undefined && { target }) };
}
