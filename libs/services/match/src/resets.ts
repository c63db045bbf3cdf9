import { match } from '@fragua/contracts';
import {
  type ExchangeKind,
  goodsOf,
  isAtStandstill,
  type PlayerId,
  release,
  type ResetPart,
  type ResetRules,
  type Work,
} from '@fragua/kernel';
import { duelists } from './duelist';
import { matches, started } from './match';

const potBack: ExchangeKind<{ match: string }> = { name: 'pot_back' };

/** The duel goes on, for no stake. Where everyone's rating is about to be reset, it counts for none either. */
async function lowerStakes(work: Work, player: PlayerId, parts: readonly ResetPart[]): Promise<string[]> {
  const { playing: id } = await work.read(duelists, player);
  if (id === undefined) return [];
  const stream = await work.load(matches, id);
  const { terms, pot, isUnrated } = started(stream.state);
  const { players, stake, charge } = terms;
  const isOfEveryone = await isAtStandstill(work);
  const isRated = !isUnrated && !players.includes(match.COMPUTER);
  if (isRated && parts.includes('rating') && isOfEveryone) stream.append({ type: 'MatchUnrated' });
  if (stake === 0) return [];
  // As any refund it restores the day's allowance, but not that of one who is being reset.
  const pays = players.map((each) => ({
    player: each,
    goods: goodsOf({ coins: stake }),
    ...(charge && (isOfEveryone || each !== player) && { charges: [charge] }),
  }));
  const released = release(work, pot, potBack, { pays, terms: { match: id } });
  stream.append({ type: 'PotReturned', ...released });
  work.announce(match.potReturned, { match: id, players: [...players], stake });
  return [released.exchange];
}

async function resetRating(work: Work, player: PlayerId): Promise<string[]> {
  const duelist = await work.load(duelists, player);
  const { wins, losses, draws } = duelist.state;
  if (wins + losses + draws > 0) duelist.append({ type: 'RatingReset' });
  return [];
}

export const resetRules: ResetRules = {
  // Moves go on, or the turn's timer would lose a player the duel.
  stops: (command) => command === match.challenge || command === match.acceptChallenge,
  exchanges: [potBack],
  escrow: { players: duelists, run: lowerStakes },
  holdings: { players: duelists, run: resetRating },
};
