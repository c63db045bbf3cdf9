/**
 * At most `max` of the choices, in their own order. They are taken in rounds, one from each group and the best first,
 * so that a unit or a card with many choices does not crowd out another.
 */
export function shortlist<T>(
  choices: readonly T[],
  max: number,
  groupOf: (choice: T) => string | number,
  costOf: (choice: T) => number,
): T[] {
  const taken = new Map<string | number, number>();
  const inRounds = choices
    .toSorted((a, b) => costOf(a) - costOf(b))
    .map((choice) => {
      const round = taken.get(groupOf(choice)) ?? 0;
      taken.set(groupOf(choice), round + 1);
      return { choice, round };
    });
  const kept = new Set(
    inRounds
      .sort((a, b) => a.round - b.round)
      .slice(0, max)
      .map(({ choice }) => choice),
  );
  return choices.filter((choice) => kept.has(choice));
}
