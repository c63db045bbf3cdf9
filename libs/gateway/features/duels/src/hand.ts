import { type Field, match, refuse, type View } from '@fragua/contracts';
import { type Card, type Cell, needsTarget, type Play } from '@fragua/engine';
import { arg, COLORS, hidden, lines, type Outcome } from '@fragua/gateway/chat';
import { boardButton, pictureOf } from './board';
import { MAX_OPTIONS, type MenuOption, menuRows, shortened } from './fitting';
import { cardRules, cardStats, cellLabel, fromRivalLeader, madeFor, shortName, subjectOf } from './naming';
import { standingOf } from './narration';
import { shortlist } from './shortlist';
import { type Chat, chatCommand } from './texts';

/** Seven cards must fit in one view; `card` shows the whole text. */
const MAX_RULES = 450;
/** The rows that the menu of cards and the buttons leave. */
const MAX_SHORT_CUTS = 3 * MAX_OPTIONS;

function playsOf({ moves }: match.SeenDuel, card: Card): Play[] {
  return moves.filter((move) => move.type === 'play').filter((play) => play.card === card.id);
}

function cardField(chat: Chat, card: Card, copies: number): Field {
  return {
    name: `${shortened(chat.say.template(card.name), 100)}${copies > 1 ? ` x${copies}` : ''}`,
    value: lines(cardStats(chat, card), shortened(cardRules(chat, card).join('\n'), MAX_RULES)),
  };
}

/** Plays the card if nothing is left to choose, and otherwise leads to the next choice. */
function nextAction(chat: Chat, duel: match.SeenDuel, card: Card, cell?: Cell, target?: Cell): string {
  const complete = (card.type === 'spell' || cell) && (target || !needsTarget(card));
  return complete
    ? chat.action('play', { card: `#${card.id}`, cell, target, ...madeFor(duel) })
    : chat.action('duel-hand', { card: card.id, cell });
}

/** Whole plays, each in one choice. One that aims at an empty cell, or finds no room, is reached through its card. */
function shortCuts(chat: Chat, duel: match.SeenDuel, cards: readonly Card[]): MenuOption[] {
  const taken = new Set(duel.units.map(({ cell }) => cell));
  const plays = cards.flatMap((card) =>
    playsOf(duel, card)
      .filter(({ cell, target }) => (target ? taken.has(target) : cell))
      .map(({ cell, target }) => ({ card, cell, target })),
  );
  return shortlist(
    plays,
    MAX_SHORT_CUTS,
    ({ card, target }) => `${card.id} ${target}`,
    ({ cell }) => (cell ? fromRivalLeader(duel, cell) : 0),
  ).map(({ card, cell, target }) => ({
    label: chat.t.duels.wholePlay(shortName(chat, card.name), cell, target && cellLabel(chat, duel, target)),
    description: cardStats(chat, card),
    action: nextAction(chat, duel, card, cell, target),
  }));
}

function handView(chat: Chat, duel: match.SeenDuel): View {
  const { duels } = chat.t;
  const cards = duel.hand.filter((card, place) => duel.hand.findIndex(({ id }) => id === card.id) === place);
  const options = cards
    .filter((card) => playsOf(duel, card).length > 0)
    .map((card) => ({
      label: shortName(chat, card.name),
      description: cardStats(chat, card),
      action: nextAction(chat, duel, card),
    }));
  const ownTurn = duel.viewer === duel.activeSeat;
  return {
    title: duels.yourHand,
    text: lines(
      standingOf(chat, duel),
      cards.length === 0 ? duels.emptyHand : ownTurn && options.length === 0 && duels.nothingPlayable,
    ),
    fields: cards.map((card) => cardField(chat, card, duel.hand.filter(({ id }) => id === card.id).length)),
    controls: [
      ...menuRows(duels.menus.card, options),
      ...menuRows(duels.menus.wholePlay, shortCuts(chat, duel, cards)),
      [chat.button(duels.buttons.refresh, 'duel-hand'), boardButton(chat, duel.match)],
    ],
  };
}

/** The cell where a unit enters, and then the target. Cells with someone on them come first. */
function choiceView(chat: Chat, duel: match.SeenDuel, card: Card, cell: Cell | undefined): View | undefined {
  const { duels } = chat.t;
  const entering = card.type !== 'spell' && cell === undefined;
  const plays = playsOf(duel, card).filter((play) => entering || play.cell === cell);
  const cells = [...new Set(plays.flatMap((play) => (entering ? play.cell : play.target) ?? []))];
  if (cells.length === 0) return undefined;

  const taken = (each: Cell): number => Number(duel.units.some((unit) => unit.cell === each));
  const options = cells
    .toSorted((a, b) => taken(b) - taken(a))
    .map((each): MenuOption => ({
      label: cellLabel(chat, duel, each),
      action: entering ? nextAction(chat, duel, card, each) : nextAction(chat, duel, card, cell, each),
    }));
  const name = shortName(chat, card.name);
  return {
    title: duels.yourHand,
    text: entering ? duels.whereTo(name) : duels.aimedWhere(name, cell),
    fields: [cardField(chat, card, 1)],
    controls: [
      ...menuRows(entering ? duels.menus.cell : duels.menus.target, options),
      [chat.button(duels.buttons.back, 'duel-hand')],
    ],
  };
}

async function showHand(
  chat: Chat,
  { card: id, cell }: { card?: string; cell?: Cell },
  replaces: boolean,
): Promise<Outcome> {
  const found = await chat.ask(match.duel, {});
  if (found.status === 'refused') return found;
  const duel = found.data;
  if (duel.result) return refuse('no_duel', {});
  const card = duel.hand.find((each) => String(each.id) === id);
  const view = (card && choiceView(chat, duel, card, cell)) ?? handView(chat, duel);
  const follows = { subject: subjectOf(duel), action: chat.action('duel-hand') };
  const image = pictureOf(chat, duel);
  return { ...found, view: { ...view, image, color: COLORS.plain, private: true, replaces, follows } };
}

const hand = chatCommand({
  id: 'hand',
  topic: 'duels',
  outlasts: true,
  answers: 'private',
  args: {},
  wording: (t) => t.duels.commands.hand,
  run: (chat) => showHand(chat, {}, false),
});

/** The steps within the private view. A card's id is a word, as it may be negative. */
const withinHand = chatCommand({
  id: 'duel-hand',
  topic: 'duels',
  answers: 'private',
  args: { card: hidden(arg.word), cell: hidden(arg.cell) },
  run: (chat, chosen) => showHand(chat, chosen, true),
});

export const handCommands = [hand, withinHand];
