import { type Button, inventory, match, REFUSALS, refuse, type View } from '@fragua/contracts';
import { answerTrade } from '@fragua/features/bag';
import { arg, COLORS, hidden, lines, optional, type Outcome, refusalView } from '@fragua/gateway/chat';
import { type PlayerId, type Refusal, secondsUntil } from '@fragua/kernel';
import { openingView } from './board';
import { isPartOfDeck, LEVELS, playComputer, rematch } from './computer';
import { contenderName, usersOf } from './naming';
import { rulesButton } from './rules';
import { type Chat, chatCommand, noticeKind } from './texts';

const MAX_CHOICES = 5;

function stakeText({ say }: Chat, { stake }: match.Challenge): string | undefined {
  return stake > 0 ? say.lot({ asset: 'coins', quantity: stake }) : undefined;
}

/** A challenge never changes, so its id is all the version that its buttons need. */
function answers(chat: Chat, { match: m, from, to }: match.Challenge, about: string = ''): Button[] {
  const { accept, decline } = chat.t.duels.buttons;
  return [
    chat.button(accept + about, 'accept', { m }, { for: [to], style: 'success' }),
    chat.button(decline, 'decline', { m }, { for: [from, to], style: 'danger' }),
  ];
}

function proposalOf({ match: id }: Pick<match.Challenge, 'match'>): string {
  return `challenge:${id}`;
}

function challengeView(chat: Chat, challenge: match.Challenge): View {
  const { t, say } = chat;
  const stake = stakeText(chat, challenge);
  const left = secondsUntil(challenge.lapsesAt, chat.gateway.clock.now());
  return {
    title: t.duels.challengeTitle,
    text: lines(
      t.duels.challenged(contenderName(chat, challenge.from), contenderName(chat, challenge.to)),
      stake && t.duels.staked(stake),
      left > 0 && t.duels.howToAnswer(say),
    ),
    footer: left > 0 ? t.duels.lapses(say.duration(left)) : t.duels.lapsed,
    color: COLORS.waiting,
    controls: left > 0 ? [[...answers(chat, challenge), rulesButton(chat)]] : [],
    awaits: { proposal: proposalOf(challenge), until: challenge.lapsesAt },
    addressed: usersOf(chat, [challenge.to]),
  };
}

/** When it is not clear which challenge is meant, each gets its buttons. */
async function withChoices(chat: Chat, refusal: Refusal): Promise<Outcome> {
  if (refusal.code !== 'which_challenge') return refusal;
  const view = await refusalView(chat, refusal);
  const controls = REFUSALS.which_challenge
    .parse(refusal.details)
    .challenges.slice(-MAX_CHOICES)
    .map((open) =>
      answers(chat, open, `: ${[contenderName(chat, open.from), stakeText(chat, open) ?? []].flat().join(', ')}`),
    );
  return { ...refusal, view: { ...view, controls } };
}

const duel = chatCommand({
  id: 'duel',
  topic: 'duels',
  args: {
    rival: arg.opponent,
    stake: optional(arg.amount),
    deck: optional(arg.deck),
    level: optional(arg.choice(LEVELS)),
  },
  wording: (t) => t.duels.commands.duel,
  async run(chat, { rival, stake, deck, level }) {
    if (rival === 'computer') {
      if (level && (await isPartOfDeck(chat, level, deck))) return { ...refuse('unknown_action', {}), misread: true };
      if (stake === undefined) return playComputer(chat, { deck, level });
      // The number may be part of the deck's name.
      return { ...refuse('stakes_off', { reason: 'computer' }), misread: true };
    }
    // A person picks their own deck, so whatever follows their name was meant as the stake.
    if (deck !== undefined) return refuse('invalid_amount', { typed: deck });
    if (level) {
      const view = { text: chat.t.duels.levelsAreTheComputers(chat.say), color: COLORS.bad };
      return { ...refuse('invalid_amount', { typed: chat.t.duels.levels[level] }), view };
    }
    return chat.answer(match.challenge, { to: rival.player, stake }, (made) => challengeView(chat, made));
  },
});

/**
 * With no challenge to answer, a typed yes or no is for the trade that waits. Not if the player was challenged lately:
 * a challenge could be withdrawn, and a bad trade put in its place, while they type.
 */
async function meansTrade(chat: Chat, { code }: Refusal, from: PlayerId | undefined): Promise<boolean> {
  if (code !== 'no_challenge' || chat.pressed) return false;
  const [challenges, trades] = await Promise.all([chat.ask(match.challenges, {}), chat.ask(inventory.trades, {})]);
  if (challenges.status === 'refused' || challenges.data.lately || trades.status === 'refused') return false;
  return trades.data.trades.some((trade) => trade.from === (from ?? trade.from));
}

const accept = chatCommand({
  id: 'accept',
  topic: 'duels',
  args: { from: optional(arg.player), m: hidden(arg.word) },
  wording: (t) => t.duels.commands.accept,
  async run(chat, { from, m }) {
    const reply = await chat.send(match.acceptChallenge, { match: m, from, language: chat.say.language });
    if (reply.status === 'pending') return reply;
    if (reply.status === 'refused')
      return (await meansTrade(chat, reply, from)) ? answerTrade(chat, 'accept') : withChoices(chat, reply);
    const found = await chat.ask(match.watchDuel, { match: reply.data.match });
    if (found.status === 'refused') return { ...reply, view: { text: chat.t.duels.begun(chat.say), replaces: true } };
    // Whoever goes first is told by the notice of their turn.
    const addressed = usersOf(chat, found.data.active === reply.data.from ? [] : [reply.data.from]);
    return { ...found, view: { ...openingView(chat, found.data), addressed, replaces: true } };
  },
});

const decline = chatCommand({
  id: 'decline',
  topic: 'duels',
  outlasts: true,
  args: { rival: optional(arg.player), m: hidden(arg.word) },
  wording: (t) => t.duels.commands.decline,
  async run(chat, { rival, m }) {
    const outcome = await chat.answer(match.declineChallenge, { match: m, rival }, ({ from, to }) => {
      const word = from === chat.player ? chat.t.duels.withdrawn : chat.t.duels.declined;
      return { text: word(contenderName(chat, from), contenderName(chat, to)), color: COLORS.plain, replaces: true };
    });
    if (outcome.status !== 'refused') return outcome;
    return (await meansTrade(chat, outcome, rival)) ? answerTrade(chat, 'decline') : withChoices(chat, outcome);
  },
});

export const challengeCommands = [duel, rematch, accept, decline];

export const challengeNotices = [
  noticeKind({ event: match.challengeMade, toStream: ({ to }) => [to], show: challengeView }),
  noticeKind({
    event: match.challengeClosed,
    toStream: ({ from, to }) => [from, to],
    isQuietFor: (player, { from, to, how }) => player === (how === 'withdrawn' ? from : to),
    show: (chat, challenge) => ({
      text: chat.t.duels[challenge.how](contenderName(chat, challenge.from), contenderName(chat, challenge.to)),
      color: COLORS.plain,
      settles: proposalOf(challenge),
    }),
  }),
];
