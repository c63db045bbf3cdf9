import { match, type matchRefusals, type RefusalDetails } from '@fragua/contracts';
import type { IllegalReason } from '@fragua/engine';
import { lines, type Phrasing, type RefusalTexts } from '@fragua/gateway/chat';

const SHOWN_CARDS = 10;

function whyIllegal({ reason, cell, need, have, name }: RefusalDetails<'illegal_move'>, say: Phrasing): string {
  const reasons: Record<IllegalReason, string> = {
    duel_over: 'The duel is over.',
    card_not_in_hand: `${name === undefined ? 'That card is not in your hand' : `Your deck has no card "${name}"`}. See yours with ${say.command('hand')}.`,
    play_limit: `You have played ${have} cards this turn, which is the most allowed.`,
    not_enough_mana: `That card costs ${need} mana and you have ${have}.`,
    no_room: 'Units enter beside your leader, and no cell there is free.',
    cell_required: 'Name the cell where the unit enters, after the card.',
    cell_not_needed: 'A spell takes up no cell: name one at most, its target.',
    not_next_to_leader: `Units enter beside your leader, and ${cell} is not.`,
    target_required: 'That card needs a target: add the cell that it aims at.',
    target_not_needed: `That card aims at no cell: leave out ${cell}.`,
    cell_taken: `${cell} is taken.`,
    no_unit: `There is no unit on ${cell}.`,
    not_your_unit: `The unit on ${cell} is your rival's.`,
    just_entered: `The unit on ${cell} has just entered, and cannot act until your next turn.`,
    already_moved: `The unit on ${cell} has moved this turn; it can still attack.`,
    already_attacked: `The unit on ${cell} has attacked, and can do no more this turn.`,
    too_far: `${cell} is ${need} away and the unit's speed is ${have}.`,
    path_blocked: `Other units block the way to ${cell}.`,
    off_board: 'The board has no such cell. Its columns are A1–A5, B1–B6, C1–C7, D1–D6 and E1–E5.',
    no_target: `There is nobody to attack on ${cell}.`,
    own_unit: `The unit on ${cell} is your own.`,
    out_of_range: `${cell} is ${need} away and the unit's range is ${have}.`,
  };
  return reasons[reason];
}

function didYouMean(suggestions: readonly { name: string }[], say: Phrasing): string | false {
  const names = suggestions.map(({ name }) => say.template(name));
  return names.length > 0 && `Did you mean ${say.list(names, 'disjunction')}?`;
}

export const refusals: RefusalTexts<typeof matchRefusals> = {
  no_decks: (_, say) => `This server has no decks yet. An admin can add some with ${say.command('deck-import')}.`,
  invalid_deck: ({ reason, name, have, min, max }, say) =>
    ({
      unknown_deck: `This server has no deck "${name}".`,
      unknown_card: `The card "${name}" does not exist.`,
      leaders: `A built deck has exactly one legend, which leads it, and this one has ${have}.`,
      copies: `A deck holds ${max} copies of each card, and there are ${have} of "${name}".`,
      size: `A built deck has ${min} to ${max} cards with its leader, and this one has ${have}.`,
      name: `A deck's name has 1 to ${max} characters.`,
      unsaved: `That deck is not saved, or no longer exists. See yours with ${say.command('deck-builder')}.`,
      unplayable: `"${name}" cannot be chosen: it is a set, or a rival's deck. See those that can in ${say.command('decks')}.`,
      too_many_decks: `You have ${max} built decks, which is the most allowed. Delete one with ${say.command('deck-builder-delete')}.`,
    })[reason],
  missing_cards: ({ player, cards }, say) =>
    lines(
      `${say.player(player)} lacks cards of their built deck:`,
      ...cards
        .slice(0, SHOWN_CARDS)
        .map(({ deck, card, name, need, have }) =>
          name === null ? `• ${deck} #${card}: no longer exists` : `• ${name}: has ${have} of ${need}`,
        ),
      cards.length > SHOWN_CARDS && `… (+${cards.length - SHOWN_CARDS})`,
      `Change it with ${say.command('deck-builder')}, or choose a deck in ${say.command('decks')}.`,
    ),
  unknown_card: ({ name, suggestions }, say) =>
    lines(
      `I can't find the card "${name}".`,
      didYouMean(suggestions, say) || `See each deck's cards in ${say.command('decks')}.`,
    ),
  stakes_off: ({ reason }, say) =>
    reason === 'computer'
      ? `The bot does not play for coins. Take it on with ${say.command('duel bot')}.`
      : `Duels have no stakes on this server. Challenge without one, or ask an admin to turn on duelStakes in ${say.command('config')}.`,
  already_in_duel: ({ player }, say) =>
    `${say.player(player)} is in a duel already, and can play only one at a time. ${say.command('board')} shows it and ${say.command('surrender')} ends it.`,
  no_challenge: (_, say) =>
    `No challenge is waiting: they lapse after 5 minutes, or it has been answered. Make one with ${say.command('duel @someone')}.`,
  which_challenge: ({ challenges }) =>
    challenges.length > 1
      ? 'You have several challenges. Pick one by its buttons, or mention whoever made it.'
      : 'The stake has changed, so I have accepted nothing. If the new one suits you, press the button.',
  no_duel: (_, say) =>
    `No duel is going on. Start one with ${say.command('duel @someone')} or ${say.command('duel bot')}.`,
  unknown_match: ({ match: id }, say) => `I can't find the duel "${id}". Yours are in ${say.command('duels')}.`,
  match_not_finished: (_, say) => `That duel is not over yet. Until it is, follow it with ${say.command('board')}.`,
  not_your_turn: ({ active }, say) =>
    `It is not your turn: ${active === match.COMPUTER ? 'Bot' : say.player(active)} is playing. I'll tell you when yours comes.`,
  illegal_move(details, say) {
    const { cells = [], suggestions = [] } = details;
    return lines(
      whyIllegal(details, say),
      cells.length > 0 && `You can pick ${say.list(cells, 'disjunction')}.`,
      didYouMean(suggestions, say),
    );
  },
};
