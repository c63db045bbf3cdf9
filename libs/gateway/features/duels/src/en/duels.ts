import type * as es from '../es/duels';
import { built } from './built';
import { commands } from './commands';
import { cards, log } from './log';
import { rules } from './rules';

export { refusals } from './refusals';

export const duels: typeof es.duels = {
  commands,
  built,
  log,
  rules,
  computer: 'Bot',
  levels: { easy: 'easy', normal: 'normal', hard: 'hard' },
  levelNote: (level, counts) => `Level: ${level}${counts ? '' : '. A win counts for no quest or achievement.'}`,
  levelsAreTheComputers: (say) =>
    `Only the bot has levels: ${say.command('duel bot hard')}. To challenge a person, leave the level out.`,
  plainLeader: 'Leader',
  cardTypes: { unit: 'Unit', legend: 'Legend', spell: 'Spell' },
  statsLegend: '⚔ attack · ♥ health · » speed · ◎ range',
  cards,
  mana: (count) => `${count} mana`,
  rounds: (count) => `${count} ${count === 1 ? 'round' : 'rounds'}`,
  buttons: {
    accept: 'Accept',
    decline: 'Decline',
    hand: 'Hand',
    board: 'Board',
    pass: 'Pass',
    rules: 'Rules',
    surrender: 'Surrender',
    reallySurrender: 'Yes, I surrender',
    refresh: 'Refresh',
    back: 'Back',
    replay: 'Watch the replay',
    rematch: 'Rematch',
    useDeck: 'Play with this deck',
    previousTurn: '⏪ Turn',
    previousStep: '◀ Step',
    nextStep: 'Step ▶',
    nextTurn: 'Turn ⏩',
    lastStep: 'End',
  },
  menus: {
    unit: 'Pick a unit',
    attack: 'Attack',
    move: 'Move',
    moveTo: (from) => `Move ${from} to…`,
    attackWith: (from) => `Attack with ${from}…`,
    card: 'Play a card',
    wholePlay: 'Or play it in one step',
    cell: 'Pick where it enters',
    target: 'Pick the target',
    viewDeck: 'Look at a deck',
    readCard: 'Read a card',
    replay: 'Watch a replay',
  },

  challengeTitle: '⚔️ Challenge',
  challenged: (from, to) => `${from} challenges ${to} to a duel.`,
  staked: (coins) => `Each side stakes ${coins}, and the winner takes it all.`,
  howToAnswer: (say) => `Answer with the buttons, or with ${say.command('accept')} or ${say.command('decline')}.`,
  lapses: (duration) => `Lapses in ${duration}`,
  lapsed: 'It lapsed unanswered',
  accepted: (from, to) => `${to} accepts the challenge from ${from}. The duel has begun.`,
  declined: (from, to) => `${to} declines the challenge from ${from}.`,
  withdrawn: (from, to) => `${from} withdraws the challenge to ${to}.`,
  begun: (say) => `The duel has begun. See it with ${say.command('board')}.`,

  versus: (one, other) => `⚔️ ${one} against ${other}`,
  pictureAlt: (round, leaders) => `The board in round ${round}. Leaders: ${leaders}`,
  holds: (hand, pile) => `Hand: ${hand} · To draw: ${pile}`,
  pot: (coins) => `Pot: ${coins}`,
  toPlay: (player, mana, left) => `${player} to play, with ${mana} mana. Time: ${left}.`,
  lastChance: '⚠️ Running out of time again loses the duel.',
  thenAttack: (to, target) => `${to} and attack ${target}`,
  wholePlay: (card, cell, target) => `${card}${cell ? ` on ${cell}` : ''}${target ? ` at ${target}` : ''}`,
  unitCan: (move, attack) => (move && attack ? 'Can move and attack' : move ? 'Can move' : 'Can attack'),
  won: (winner, loser, reason) =>
    `🏆 ${winner} wins: ${
      {
        leader_fell: `${loser}'s leader has fallen`,
        round_limit: 'the rounds are up and their leader has more health',
        surrender: `${loser} surrenders`,
        timeouts: `${loser} ran out of time on two turns in a row`,
        forfeit: `${loser} forfeits`,
      }[reason]
    }.`,
  drawn: (reason) =>
    `🤝 A draw: ${reason === 'round_limit' ? 'the rounds are up and the leaders have equal health' : 'both leaders fall at once'}.`,
  potWon: (coins) => `The winner takes the pot: ${coins}.`,
  stakesBack: (coins) => `Each side gets ${coins} back.`,
  potOnItsWay: '⏳ The coins are on their way, and will arrive by themselves.',
  ratings: (changes) => `Ratings: ${changes}`,
  uncounted: {
    early: (round) => `The win gives no rating and no quest progress: the duel was given up before round ${round}.`,
    locked:
      'The win gives no rating and no quest progress: the loser lacks the level or account age that this server asks for.',
    pair: (limit) =>
      `This duel moves no rating and no quest: between the same two players, ${limit} ${limit === 1 ? 'counts' : 'count'} in any 7 days.`,
    again: (wait) => `They count again in ${wait}.`,
    mark: 'did not count',
  },
  sureToSurrender: 'Do you really surrender? You will lose the duel and anything that you staked.',

  yourHand: '🃏 Your hand',
  emptyHand: 'You have no cards in hand.',
  nothingPlayable: 'You cannot play any of these cards now. Move, attack or pass from the board.',
  whereTo: (card) => `Where does ${card} enter?`,
  aimedWhere: (card, cell) => `Which cell does ${card}${cell ? `, entering on ${cell},` : ''} aim at?`,

  decksTitle: '🃏 Decks',
  howToChoose: (say) => `You play with the one marked ✅. Change it with ${say.command('deck')} and another's name.`,
  chosen: (player) => `✅ ${player} will play the next duels with this deck.`,
  current: (player) => `✅ This is ${player}'s deck.`,
  description: 'Description',
  noEffects: 'It has no effects.',
  ofDeck: (deck) => `Deck ${deck}`,
  imported: ({ added, updated, unchanged }) =>
    `Decks imported. New: ${added}; updated: ${updated}; unchanged: ${unchanged}.`,
  onlyDecks: (say) => `I took only the decks from the file. Import the rest with ${say.command('world')}.`,
  noDecksInFile: 'the file holds no deck',
  warnings: (count) => `Warnings: ${count}`,

  recordTitle: (player) => `⚔️ ${player}'s duels`,
  record: ({ rating, wins, losses, draws }) =>
    `Rating: ${rating} · Wins: ${wins} · Losses: ${losses} · Draws: ${draws} (not counting the bot)`,
  noPast: (say) => `No finished duels here. Try ${say.command('duel bot')}.`,
  outcomes: {
    won: (rival) => `Won against ${rival}`,
    lost: (rival) => `Lost to ${rival}`,
    drew: (rival) => `Drew with ${rival}`,
  },
  decksPlayed: (own, rival) => `${own} against ${rival}`,
  replayStep: (step, total, id) => `Step ${step} of ${total} · Duel ${id}`,

  notices: {
    surrendered: (rival) => `🏳️ ${rival} has surrendered: you have won the duel.`,
    over: (rival, outcome) =>
      `You have ${{ won: 'won', lost: 'lost', drew: 'drawn' }[outcome]} your duel with ${rival}.`,
    yourTurn: (player, rival, round, left) =>
      `🔔 ${player}, it is your turn in the duel with ${rival} (round ${round}). You have ${left}.`,
    timedOut: (player) =>
      `⏰ ${player}, you ran out of time and your turn has passed. If the next one runs out too, you lose the duel.`,
    computerPlayed: (player) => `⏰ ${player}, you ran out of time and the bot has played. It is your turn again.`,
    ended: (player, outcome) =>
      `⏰ ${player}, after a turn ran out of time you have ${{ won: 'won', lost: 'lost', drew: 'drawn' }[outcome]} your duel.`,
  },
};
