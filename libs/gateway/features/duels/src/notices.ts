import { match, type View } from '@fragua/contracts';
import { COLORS, lines } from '@fragua/gateway/chat';
import { secondsUntil } from '@fragua/kernel';
import { boardButton, boardView, endButtons } from './board';
import { contenderName, seatName, subjectOf } from './naming';
import { recapOf, standingOf } from './narration';
import { type Chat, noticeKind } from './texts';

function humans(contenders: readonly string[]): string[] {
  return contenders.filter((contender) => contender !== match.COMPUTER);
}

function shortNotice(chat: Chat, id: string, text: string): View {
  return { text, color: COLORS.waiting, controls: [[boardButton(chat, id)]] };
}

/** No reply has shown what a timer did, so its notice brings the board. */
async function boardNotice(chat: Chat, id: string, text: string): Promise<View> {
  const found = await chat.ask(match.watchDuel, { match: id });
  if (found.status === 'refused') return shortNotice(chat, id, text);
  const board = boardView(chat, found.data, recapOf(found.data));
  return { ...board, text: lines(`${text}\n`, board.text) };
}

const turnNotice = noticeKind({
  event: match.turnStarted,
  about: subjectOf,
  prompt: {
    deadline: ({ endsAt, byTimer }) => (byTimer ? undefined : endsAt),
    async isUnanswered(chat, { match: id, turn }) {
      const found = await chat.ask(match.watchDuel, { match: id });
      // If it cannot be known, a needless call is better than a lost turn.
      if (found.status === 'refused') return true;
      const duel = found.data;
      return !duel.result && duel.turn === turn && duel.steps.every((step) => step.turn < turn);
    },
  },
  to({ player, rival, byTimer }) {
    if (player === match.COMPUTER) return [];
    if (byTimer) return humans([player, rival]);
    // The reply to the player's own command has told the computer's turn.
    return rival === match.COMPUTER ? [] : [player];
  },
  show(chat, { match: id, player, rival, round, endsAt, byTimer }) {
    const { t, say } = chat;
    const name = contenderName(chat, chat.player);
    if (chat.player !== player) return shortNotice(chat, id, t.duels.notices.timedOut(name));
    if (rival === match.COMPUTER) return boardNotice(chat, id, t.duels.notices.computerPlayed(name));
    const left = say.duration(secondsUntil(endsAt, chat.gateway.clock.now()));
    const text = t.duels.notices.yourTurn(name, contenderName(chat, rival), round, left);
    if (byTimer) return boardNotice(chat, id, text);
    const hand = chat.button(t.duels.buttons.hand, 'hand', {}, { style: 'primary' });
    return { ...shortNotice(chat, id, text), controls: [[hand, boardButton(chat, id)]] };
  },
});

const endNotice = noticeKind({
  event: match.matchEnded,
  about: subjectOf,
  async epilogue(chat, { match: id }) {
    const found = await chat.ask(match.watchDuel, { match: id });
    if (found.status === 'refused') return undefined;
    return {
      title: chat.t.duels.versus(seatName(chat, found.data, 0), seatName(chat, found.data, 1)),
      text: standingOf(chat, found.data),
      color: COLORS.good,
      controls: [endButtons(chat, found.data)],
    };
  },
  to: ({ players, byTimer }) => (byTimer ? humans(players) : []),
  toStream: ({ players }) => (players.includes(match.COMPUTER) ? [] : players),
  isQuietFor: (player, { winner, reason }) => reason === 'surrender' && player !== winner,
  show(chat, { match: id, players, winner, reason, byTimer }) {
    const outcome = winner === null ? 'drew' : winner === chat.player ? 'won' : 'lost';
    if (!byTimer) {
      const rival = contenderName(chat, players[players[0] === chat.player ? 1 : 0]);
      const { surrendered, over } = chat.t.duels.notices;
      return shortNotice(
        chat,
        id,
        reason === 'surrender' && outcome === 'won' ? surrendered(rival) : over(rival, outcome),
      );
    }
    const text = chat.t.duels.notices.ended(contenderName(chat, chat.player), outcome);
    // Both notices may land in one channel, which needs the board only once.
    const [getsBoard] = humans([winner ?? players[0], ...players]);
    return chat.player === getsBoard ? boardNotice(chat, id, text) : shortNotice(chat, id, text);
  },
});

export const duelNotices = [turnNotice, endNotice];
