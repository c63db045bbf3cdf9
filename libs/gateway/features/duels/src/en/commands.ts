import type * as es from '../es/commands';

export const commands: typeof es.commands = {
  decks: { name: 'decks', summary: 'Lists the decks that you can play with.', args: { page: ['page', 'Page number'] } },
  deck: {
    name: 'deck',
    summary: 'Chooses a deck for your duels and shows its cards.',
    args: { deck: ['deck', 'Its name; leave it out to see your own'] },
    example: 'Forja',
  },
  card: {
    name: 'card',
    summary: 'Shows a card and what it does.',
    args: { name: ['card', 'Its name'] },
    example: 'Apprentice',
  },
  rules: { name: 'rules', summary: 'Explains in two pages how a duel is played.', args: {} },
  duel: {
    name: 'duel',
    aliases: ['challenge'],
    summary: 'Challenges someone to a card duel, or plays the bot.',
    args: {
      rival: ['rival', 'A person, or "bot"'],
      stake: ['stake', 'Coins from each side, if the server allows stakes'],
      deck: ['deck', "Against the bot only: the bot's deck; by default a random one"],
      level: ['level', 'Against the bot only: easy (counts for no quest or achievement), normal or hard'],
    },
    example: 'bot',
  },
  accept: {
    name: 'accept',
    summary: 'Accepts a challenge and starts the duel.',
    args: { from: ['rival', 'Whose challenge, if you have several'] },
  },
  decline: {
    name: 'decline',
    summary: 'Declines a challenge, or withdraws your own.',
    args: { rival: ['rival', 'With whom, if you have several'] },
  },
  board: {
    name: 'board',
    summary: "Shows a duel's board.",
    args: { player: ['player', 'Whose duel; by default your own'] },
  },
  hand: { name: 'hand', summary: 'Shows you your cards in private, with a menu to play them.', args: {} },
  play: {
    name: 'play',
    summary: 'Plays a card from your hand.',
    args: {
      card: ['card', 'Its name'],
      cell: ['cell', 'Where the unit enters, or where the spell goes'],
      target: ['target', "The cell that the unit's effect aims at"],
    },
    example: 'Apprentice C6',
  },
  move: {
    name: 'move',
    summary: 'Moves one of your units, and attacks with it if you like.',
    args: {
      from: ['from', "Your unit's cell"],
      to: ['to', 'A free cell'],
      attack: ['target', 'The cell of the enemy that it then attacks'],
    },
    example: 'C6 C5',
  },
  strike: {
    name: 'strike',
    aliases: ['hit'],
    summary: 'Attacks with one of your units.',
    args: { from: ['from', "Your unit's cell"], to: ['target', "The enemy's cell"] },
    example: 'C4 C3',
  },
  pass: { name: 'pass', summary: 'Ends your turn of the duel.', args: {} },
  surrender: { name: 'surrender', aliases: ['resign'], summary: 'Gives up the duel as lost.', args: {} },
  duels: {
    name: 'duels',
    summary: "Shows someone's rating and past duels.",
    args: { player: ['player', 'Whose; by default your own'], page: ['page', 'Page number'] },
  },
  replay: {
    name: 'replay',
    summary: 'Goes through a finished duel step by step.',
    args: { match: ['duel', 'Its id; by default your last duel'], step: ['step', 'The step to start at'] },
  },
  importDecks: {
    name: 'deck-import',
    aliases: ['decks-import'],
    summary: 'Adds or updates decks from an attached file or pasted text.',
    args: { file: ['file', 'A deck file, in JSON or YAML'], text: ['text', 'The decks pasted in, in place of a file'] },
  },
};
