import { recordsTexts } from '@fragua/features/records';
import { causeText, lines } from '@fragua/gateway/chat';
import type * as es from '../es/undo';

export const undo: typeof es.undo = {
  undo: {
    name: 'undo',
    summary: "Reverses a grant, a purchase, a sale, a gift, a payment, a trade or a duel's pot.",
    args: { exchange: ['id', "The entry's id, which the history shows"], reason: ['reason', 'Why; it is recorded'] },
    example: '7k2m9x4qv8c1t5hd3nwb wrong price',
  },
  preview: (cause) => `↩️ Undo this entry (${cause})?`,
  done: (cause) => `↩️ Entry undone (${cause})`,
  nothingYet: 'Nothing has changed yet.',
  confirm: 'Undo',
  reason: (reason) => `Reason: ${reason}`,
  losesRole: (role, time) => `The buyer loses ${time ? `${time} of ` : ''}the role ${role}.`,
  restocks: (offer, units) => `Units that go back to the stock of "${offer}" and to the buyer's limit: ${units}.`,
  keptRating: 'Each player is left with their own stake. The result and the ratings stay.',
  keptXp: (xp) => `The ${xp} XP stay, as levels never fall.`,
};

export const refusals: typeof es.refusals = {
  unknown_exchange: ({ exchange }, say) =>
    `There is no entry "${exchange}" in this server. Each line of ${say.command('history')} ends with its id.`,
  not_undoable: ({ cause, reason }, say) =>
    ({
      no_winner: 'That duel had no winner, so each player already has their stake back.',
      kind:
        cause === 'stake'
          ? `A stake goes back when the duel's pot is undone. That is in the winner's ${say.command('history')}.`
          : `An entry of that kind (${causeText(recordsTexts.en.records.causes, cause)}) cannot be undone. Put it right with ${say.command('grant')} or ${say.command('remove')}.`,
      open: 'That has not finished yet. Try again in a moment.',
      refused: 'That was refused and everything went back, so there is nothing to undo.',
      only_xp: 'That granted only XP, which cannot be removed as levels never fall.',
    })[reason],
  already_undone: ({ at, by, reason }, say) =>
    lines(
      `That was already undone by ${by === undefined ? 'a program' : say.player(by)} on ${say.date(at)}.`,
      reason !== undefined && undo.reason(reason),
    ),
  already_spent: ({ spent }, say) =>
    lines(
      'Nothing was changed, as this has already been spent, passed on or equipped:',
      ...spent.map(
        ({ player, asset, needed, held, others }) =>
          `• ${say.player(player)}: ${say.lot({ asset, quantity: needed - held })} (still has ${say.number(held)} of ${say.number(needed)}${others > 0 ? `, and ${say.number(others)} with other wear` : ''})`,
      ),
      `See where it went with ${say.command('history')} and undo that first, or take what is left with ${say.command('remove')}.`,
    ),
};
