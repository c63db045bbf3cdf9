export const DUEL_RULES = {
  openingHand: 5,
  maxHand: 7,
  firstMana: 2,
  maxMana: 10,
  /** Extra mana on the second player's first turn. */
  secondPlayerBonus: 1,
  playsPerTurn: 10,
  maxRounds: 50,
  /** Turns in a row that may run out of time; the last of them forfeits. */
  timeoutsToForfeit: 2,
  maxChain: 200,
  /** Once a turn has had this many outcomes, no effect resolves until the next. */
  maxOutcomes: 1000,
  /** A side's attached and lingering effects. One more ends the oldest. */
  maxOngoing: 40,
  /** A unit's modifiers that will end. One more ends the oldest. */
  maxModifiers: 40,
} as const;
