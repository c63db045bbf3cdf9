import type * as es from '../es/rules';

export const rules: typeof es.rules = {
  part: (part) => `Page ${part} of 2`,
  game: {
    title: '📜 How to play',
    text: "Each side has a leader 👑 on a board of hexes. Bring down your rival's and you win.",
    sections: (n, say) => [
      [
        'The start',
        `Chance picks who opens: they play ▲ from the bottom, and their rival ▼ from the top. Each side draws ${n.openingHand} cards.`,
      ],
      [
        'Your turn',
        `Your mana refills: ${n.firstMana} in the first round and one more in each, up to ${n.maxMana}. It is not saved. Whoever goes second has ${n.secondPlayerBonus} more on their first turn.`,
        `You draw a card, except on the duel's first turn. A hand holds ${n.maxHand}.`,
        'Play cards, move and attack in any order, and then pass.',
      ],
      [
        'Cards',
        `They cost mana, and you may play up to ${n.playsPerTurn} a turn. A unit enters on a free cell beside your leader and does not act until your next turn. A spell takes effect and is discarded.`,
      ],
      [
        'Moving and attacking',
        'Each unit, the leader too, may move once and then attack once. After attacking it cannot move.',
        '» speed: how many free cells it walks.',
        '◎ range: how far it attacks, whatever stands between.',
        '⚔ attack: how much health it takes. The defender does not hit back.',
        '♥ health: at 0 the unit dies. Damage does not heal by itself.',
      ],
      ['Try it', `Pick a deck in ${say.command('decks')} and practise with ${say.command('duel bot')}.`],
    ],
  },
  details: {
    title: '📜 Controls, effects and the end',
    text: 'The menus offer only legal moves, and a refused move costs nothing.',
    sections: (n, say) => [
      [
        'By menus',
        'A cell is its column, from A to E, and its number from the top. On the board, "C6 → C4 and attack…" moves and attacks at once. "Hand" shows your cards to you alone, to play them.',
      ],
      [
        'By typing',
        `${say.command('play')} with the card and its cell.`,
        `${say.command('move C6 C4')} moves, and ${say.command('move C6 C4 C3')} also attacks C3.`,
        `${say.command('strike C4 C3')} attacks without moving, and ${say.command('pass')} ends the turn.`,
      ],
      [
        'Effects',
        `${say.command('card')} tells what each one does. In an attack the attacker's effects come first, then the defender's, and then the blow if both still stand.`,
        'When you have nothing left to draw, your discards are shuffled and come back.',
      ],
      [
        'The end',
        'Whoever loses their leader or surrenders is beaten. If both leaders fall at once, it is a draw.',
        `After ${n.maxRounds} rounds, of one turn a side, the leader with more health wins; equal health is a draw.`,
        `A turn lasts ${n.turn} and then passes by itself. Run out of time on ${n.timeoutsToForfeit} turns in a row and you lose.`,
      ],
    ],
  },
};
