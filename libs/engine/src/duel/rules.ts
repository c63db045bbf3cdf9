export const DUEL_RULES = {
  openingHand: 5,
  maxHand: 7,
  maxMana: 10,
  /** Extra mana on the second player's first turn. */
  secondPlayerBonus: 1,
  playsPerTurn: 10,
  maxRounds: 50,
  /** Turns in a row that may run out of time; the last of them forfeits. */
  timeoutsToForfeit: 2,
  maxChain: 200,
} as const;
