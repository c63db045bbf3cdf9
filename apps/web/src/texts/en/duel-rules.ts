import type { Texts } from '../es';

export const rules: Texts['rules'] = {
  open: 'Rules',
  title: 'How to play',
  goal: "Each side has a leader, the unit with a crown. Bring down your rival's and you win.",
  figures: {
    attack: 'how much health it takes. The defender does not hit back.',
    health: 'at 0 the unit dies. Damage does not heal by itself.',
    speed: 'how many free cells it walks.',
    range: 'how far it attacks, whatever stands between.',
  },
  sections: (n) => [
    [
      'The start',
      `Chance picks who opens, and each side draws ${n.openingHand} cards. Yours is the light side, and starts at the bottom.`,
    ],
    [
      'Your turn',
      `You draw a card, except on the duel's first turn; a hand holds ${n.maxHand}. Play cards, move and attack in any order, and end the turn.`,
    ],
    [
      'Mana',
      `It refills each turn and is not saved: ${n.firstMana} in the first round and one more in each, up to ${n.maxMana}. Whoever goes second has ${n.secondPlayerBonus} more on their first turn.`,
    ],
    [
      'Cards',
      `They cost the mana in their circle, and you may play up to ${n.playsPerTurn} a turn. A unit enters on a free cell beside your leader and does not act until your next turn. A spell takes effect and is discarded. When nothing is left to draw, the discards are shuffled and come back.`,
    ],
    [
      'Moving and attacking',
      "Each unit, the leader too, may move once and then attack once. In an attack the attacker's effects come first, then the defender's, and then the blow if both still stand.",
    ],
    [
      'The board',
      "A gold rim marks the units that can act. Green cells are for entering or moving, red ones for attacking and blue ones for a card's target. Tap any unit to read its card.",
    ],
    [
      'The end',
      `Whoever loses their leader or surrenders is beaten; if both leaders fall at once, it is a draw. After ${n.maxRounds} rounds the leader with more health wins; equal health is a draw.`,
    ],
  ],
  time: 'Time',
  turnLasts: (time) => `Each turn's clock starts at ${time}.`,
  timeouts: (count) =>
    `When it runs out the turn passes by itself; let it run out on ${count} turns in a row and you lose.`,
};

export const guide: Texts['guide'] = {
  title: 'Guided game',
  offer: 'First time? Learn step by step against the easy computer.',
  welcome: [
    'Your leader is the light token with a crown, at the bottom. You win by taking all the health of the blue leader at the top, and lose if yours falls.',
    'On each turn you play cards with your mana, move your units and attack. The guide will tell you what to try next.',
    'There is no stake here, and no rating to lose.',
  ],
  begin: 'Begin',
  skip: 'Play without the guide',
  progress: (learnt, total) => `Guide ${learnt}/${total}`,
  lessons: {
    play: 'Play a card: pick one that stands out in your hand. Its blue circle is the mana that it costs.',
    move: 'Move a unit: pick one with a gold rim, and then a green cell.',
    attack: 'An enemy is in range. Pick the unit of yours that reaches it, and then the red cell.',
    pass: 'End the turn. The computer will play, and you will draw a card and get your mana back.',
    approach: 'Field more units and bring them near the enemy. Each can move and then attack.',
    finish: "You know how to play. Guard your leader, and attack the computer's until it falls.",
  },
};
