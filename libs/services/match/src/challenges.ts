import {
  allowanceOf,
  chargedMoney,
  economy,
  isVouchedFor,
  lockOf,
  match,
  refuse,
  shareOf,
  whyLocked,
  whyWalletWouldRefuse,
} from '@fragua/contracts';
import {
  type Amount,
  type Answer,
  type Charge,
  done,
  type ExchangeKind,
  goodsOf,
  handle,
  hold,
  type Hold,
  type Instant,
  type Language,
  MINUTE,
  type PlayerId,
  readCatalogue,
  readSettings,
  type Refusal,
  type Work,
} from '@fragua/kernel';
import { deckToPlay } from './built-decks';
import { decks, findDeck, playableDecks } from './decks';
import { type Answered, type Duelist, duelists, unlapsed } from './duelist';
import { hasStarted, levelOf, matches, started, type Terms } from './match';
import { type Agreement, beginMatch } from './referee';
import { seenBy } from './sight';

const CHALLENGE_LIFE = 5 * MINUTE;
const MAX_LISTED = 25;

interface Acceptance {
  readonly challenge: match.Challenge;
  readonly language: Language;
  readonly charge?: Charge;
}

/** The stakes are in hand by now, and either player may have moved on meanwhile: then both go back. */
export const staking: ExchangeKind<Acceptance> = {
  name: 'stake',
  async decide(work, deal) {
    const agreement = await agreementOn(work, deal.terms);
    if (agreement.status === 'refused') return agreement;
    const { challenge, charge } = deal.terms;
    await start(
      work,
      challenge,
      { ...agreement.data, ...(charge && { charge }) },
      hold(deal, ...agreement.data.players),
    );
    return done({});
  },
};

async function busy(work: Work, ...players: PlayerId[]): Promise<Refusal | undefined> {
  for (const player of players)
    if ((await work.read(duelists, player)).playing) return refuse('already_in_duel', { player });
  return undefined;
}

async function agreementOn(work: Work, { challenge, language }: Acceptance): Promise<Answer<Agreement>> {
  const { match: id, from, to, stake } = challenge;
  const { received } = await work.read(duelists, to);
  if (!received.some((open) => open.match === id)) return refuse('no_challenge', {});
  const refusal = await busy(work, to, from);
  if (refusal) return refusal;
  const { turnSeconds, duelStakes } = await readSettings(work, match.settings);
  if (stake > 0 && !duelStakes) return refuse('stakes_off', { reason: 'setting' });
  const [zero, one] = await Promise.all([deckToPlay(work, from), deckToPlay(work, to)]);
  if (zero.status === 'refused') return zero;
  if (one.status === 'refused') return one;
  return done({
    id,
    players: [from, to],
    decks: [zero.data.definition, one.data.definition],
    stake,
    turnSeconds,
    language,
  });
}

async function start(work: Work, challenge: match.Challenge, agreement: Agreement, staked?: Hold): Promise<void> {
  await close(work, challenge, 'accepted');
  await beginMatch(work, { ...agreement, staked });
}

async function close(work: Work, { match: id, from, to, stake }: match.Challenge, how: Answered): Promise<void> {
  for (const player of [from, to])
    (await work.load(duelists, player)).append({ type: 'ChallengeClosed', match: id, how });
  work.announce(match.challengeClosed, { match: id, from, to, stake, how });
}

async function stakeOf(work: Work, amount: Amount | undefined): Promise<Answer<number>> {
  if (amount === undefined) return done(0);
  if (!(await readSettings(work, match.settings)).duelStakes) return refuse('stakes_off', { reason: 'setting' });
  const { player } = work;
  const wallet = (await whyLocked(work, player)) ?? (await work.ask(economy.wallet, { player }));
  const share = wallet.status === 'done' ? shareOf(player, 'coins', amount, wallet.data.coins) : wallet;
  if (share.status === 'refused') return share;
  const money = chargedMoney(player, goodsOf({ coins: share.data }), await allowanceOf(work));
  return (await whyWalletWouldRefuse(work, money)) ?? share;
}

/** Asked at the start, as the end may come by a timer, which the gateway does not vouch for. */
async function locksOf(work: Work, { from, to }: match.Challenge): Promise<Pick<Agreement, 'locked'>> {
  const [zero, one] = await Promise.all([lockOf(work, from), lockOf(work, to)]);
  return zero || one ? { locked: [zero !== undefined, one !== undefined] } : {};
}

async function takeStakes(work: Work, { challenge, language }: Acceptance): Promise<Refusal | undefined> {
  const { from, to, stake } = challenge;
  const locked = await whyLocked(work, to, from);
  if (locked) return locked;
  const today = await allowanceOf(work);
  const takes = [from, to].map((player) => chargedMoney(player, goodsOf({ coins: stake }), today));
  work.open(staking, { takes, terms: { challenge, language, ...(today && { charge: { ...today, value: stake } }) } });
  return undefined;
}

function theOne(candidates: readonly match.Challenge[]): Answer<match.Challenge> {
  const [only, another] = candidates;
  if (!only) return refuse('no_challenge', {});
  return another ? refuse('which_challenge', { challenges: candidates.slice(-MAX_LISTED) }) : done(only);
}

/** Nobody is held to a stake that was raised while they typed: that takes the challenge's id, or the stake itself. */
function toAccept(
  { received, withdrawn }: Duelist,
  { match: id, from, stake }: { match?: string; from?: PlayerId; stake?: number },
  now: Instant,
): Answer<match.Challenge> {
  const found = theOne(
    unlapsed(received, now).filter((open) => (id ?? open.match) === open.match && (from ?? open.from) === open.from),
  );
  if (found.status === 'refused') return found;
  const challenge = found.data;
  const raised = (earlier: match.Challenge): boolean =>
    earlier.stake < challenge.stake && (from ?? earlier.from) === earlier.from;
  const doubtful =
    stake === undefined ? id === undefined && unlapsed(withdrawn, now).some(raised) : stake !== challenge.stake;
  return doubtful ? refuse('which_challenge', { challenges: [challenge] }) : found;
}

/** What a rematch keeps of one of the player's duels against the computer. */
async function keptFrom(work: Work, id: string): Promise<Answer<Pick<Terms, 'level' | 'built'> & { deck: string }>> {
  const state = await work.read(matches, id);
  if (!hasStarted(state) || state.terms.players[0] !== work.player || state.terms.players[1] !== match.COMPUTER)
    return refuse('unknown_match', { match: id });
  return done({ ...levelOf(state.terms), built: state.terms.built, deck: state.position.duel.sides[1].deck.name });
}

export const challengeHandlers = [
  handle(match.challenge, async (work, { to, stake: amount }) => {
    const { player: from, now } = work;
    if (to === from) return refuse('invalid_target', { reason: 'self' });
    if (to === match.COMPUTER) return refuse('invalid_target', { reason: 'not_a_player' });
    const stake = (await busy(work, from, to)) ?? (await stakeOf(work, amount));
    if (stake.status === 'refused') return stake;
    const deck = await deckToPlay(work, from);
    if (deck.status === 'refused') return deck;

    const challenger = await work.load(duelists, from);
    for (const earlier of unlapsed([challenger.state.sent], now)) await close(work, earlier, 'withdrawn');
    const challenge = { match: work.newId(), from, to, stake: stake.data, lapsesAt: now + CHALLENGE_LIFE };
    challenger.append({ type: 'ChallengeSent', challenge });
    (await work.load(duelists, to)).append({ type: 'ChallengeReceived', challenge, at: now });
    work.announce(match.challengeMade, challenge);
    return done(challenge);
  }),

  handle(match.acceptChallenge, async (work, { language, ...which }) => {
    const found = toAccept(await work.read(duelists, work.player), which, work.now);
    if (found.status === 'refused') return found;
    const challenge = found.data;
    if (!isVouchedFor(work, challenge.from)) return refuse('no_challenge', {});
    const agreement = await agreementOn(work, { challenge, language });
    if (agreement.status === 'refused') return agreement;
    if (challenge.stake > 0) return (await takeStakes(work, { challenge, language })) ?? found;
    await start(work, challenge, { ...agreement.data, ...(await locksOf(work, challenge)) });
    return found;
  }),

  handle(match.declineChallenge, async (work, { match: id, rival }) => {
    const { sent, received } = await work.read(duelists, work.player);
    const meant = (challenges: Parameters<typeof unlapsed>[0]): match.Challenge[] =>
      unlapsed(challenges, work.now).filter(
        (open) => (id ?? open.match) === open.match && (rival === undefined || [open.from, open.to].includes(rival)),
      );
    const incoming = meant(received);
    const found = theOne(incoming.length > 0 ? incoming : meant([sent]));
    if (found.status === 'done') await close(work, found.data, incoming.length > 0 ? 'declined' : 'withdrawn');
    return found;
  }),

  // The lapsed ones too, as one that was accepted in time may still be waiting for its stakes.
  handle(match.withdrawChallenges, async (work, { player }) => {
    const { sent, received } = await work.read(duelists, player);
    const open = sent ? [sent, ...received] : received;
    for (const challenge of open) await close(work, challenge, 'withdrawn');
    return done({ withdrawn: open.length });
  }),
  handle(match.challengers, async (work, { player }) =>
    done({ players: unlapsed((await work.read(duelists, player)).received, work.now).map(({ from }) => from) }),
  ),

  handle(match.challenges, async (work) => {
    const { sent, received, withdrawn } = await work.read(duelists, work.player);
    return done({
      lately: unlapsed([...received, ...withdrawn], work.now - CHALLENGE_LIFE).length > 0,
      sent: unlapsed([sent], work.now)[0] ?? null,
      received: unlapsed(received, work.now).slice(-MAX_LISTED),
    });
  }),

  handle(match.challengeComputer, async (work, { rematch, language, ...asked }) => {
    const kept = rematch === undefined ? undefined : await keptFrom(work, rematch);
    if (kept?.status === 'refused') return kept;
    const { deck = kept?.data.deck, built = kept?.data.built, level = kept?.data.level ?? 'normal' } = asked;
    const own = (await busy(work, work.player)) ?? (await deckToPlay(work, work.player, built));
    if (own.status === 'refused') return own;
    const catalogue = await readCatalogue(work, decks);
    const random = (await work.load(duelists, work.player)).random();
    const rival =
      deck === undefined ? done(random.pick(playableDecks(catalogue)) ?? own.data) : findDeck(catalogue, deck);
    if (rival.status === 'refused') return rival;
    const { id, stream } = await beginMatch(work, {
      id: work.newId(),
      players: [work.player, match.COMPUTER],
      decks: [own.data.definition, rival.data.definition],
      level,
      ...(built !== undefined && { built }),
      stake: 0,
      turnSeconds: (await readSettings(work, match.settings)).turnSeconds,
      language,
    });
    return done(seenBy(id, started(stream.state), 0));
  }),
];
