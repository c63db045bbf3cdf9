import { match } from '@fragua/contracts';
import { COMPUTER_LEVELS } from '@fragua/engine';
import { type Amount, goodsOf } from '@fragua/kernel';
import { moved, recorded, stepped } from './claims';
import { pay } from './dealings';
import type { Deed, Visit } from './visit';

function move(visit: Visit, duel: match.SeenDuel): Promise<match.SeenDuel | undefined> {
  const chosen = visit.random.pick(duel.moves);
  const madeFor = { match: duel.match, version: duel.version };
  switch (chosen?.type) {
    case 'play':
      return visit.play(
        match.playCard,
        { card: chosen.card, cell: chosen.cell, target: chosen.target, ...madeFor },
        stepped,
      );
    case 'move':
      return visit.play(match.moveUnit, { from: chosen.from, to: chosen.to, ...madeFor }, stepped);
    case 'attack':
      return visit.play(match.attackUnit, { from: chosen.from, to: chosen.to, ...madeFor }, stepped);
    default:
      return visit.play(match.passTurn, madeFor, stepped);
  }
}

/** A few moves, and then one gives up, or both do at once, or they leave it to the turn timer. */
async function playOut(visit: Visit): Promise<unknown> {
  for (const side of [visit, visit.theirs]) {
    let duel = await side.look(match.duel, {});
    for (let moves = 0; moves < 2 && duel?.active === side.me; moves++) duel = await move(side, duel);
  }
  const quitters = visit.oneOf([visit], [visit.theirs], [visit, visit.theirs], []);
  return Promise.all(quitters.map((side) => side.play(match.surrender, {}, stepped)));
}

export async function duel(visit: Visit): Promise<unknown> {
  const terms = { to: visit.other, stake: visit.oneOf<Amount | undefined>(undefined, 10, 30, 'half') };
  const challenge = await visit.play(match.challenge, terms, () => recorded('ChallengeSent'));
  if (!challenge) return undefined;
  // A replica that has looked at a match before it began holds its stream as empty.
  if (visit.random.chance(0.3)) await visit.look(match.watchDuel, { match: challenge.match });
  const accept = (): Promise<unknown> =>
    visit.theirs.play(match.acceptChallenge, { match: challenge.match }, ({ from, to, stake }) => {
      const lost = goodsOf({ coins: stake });
      const taken = stake > 0 ? moved('stake', undefined, { player: from, lost }, { player: to, lost }) : [];
      return [...recorded('MatchAgreed'), ...taken];
    });
  const meanwhile = visit.oneOf(undefined, undefined, accept, () => pay(visit, 'all'));
  await Promise.all([accept(), meanwhile?.()]);
  return playOut(visit);
}

/** The computer answers within the pass, so a fault may fall in the middle of its thought. */
async function faceComputer(visit: Visit, rematch?: string): Promise<unknown> {
  const terms = rematch === undefined ? { level: visit.random.pick(COMPUTER_LEVELS) } : { rematch };
  const begun = await visit.play(match.challengeComputer, terms, () => recorded('MatchAgreed'));
  if (!begun) return undefined;
  let duel: match.SeenDuel | undefined = begun;
  for (let moves = 0; moves < 3 && duel?.active === visit.me; moves++) duel = await move(visit, duel);
  if (visit.random.chance(0.2)) return undefined;
  await visit.play(match.surrender, {}, stepped);
  return rematch === undefined && visit.random.chance(0.3) && faceComputer(visit, begun.match);
}

/** Later duels are played with it, until it is deleted. */
async function build(visit: Visit): Promise<unknown> {
  const slot = visit.oneOf(1, 2);
  const model = await visit.look(match.chosenDeck, {});
  if (!model || model.slot !== undefined) return visit.play(match.deleteBuiltDeck, { slot }, () => []);
  const cards = model.deck.cards.map(({ id, copies }) => ({ deck: model.key, card: id, copies }));
  const saved = await visit.play(match.saveBuiltDeck, { slot, cards }, () => recorded('DeckBuilt'));
  return saved && visit.play(match.chooseBuiltDeck, { slot }, () => []);
}

export const DUELS: readonly Deed[] = [
  { name: 'build', weight: 1, run: build },
  { name: 'computer', weight: 1, run: (visit) => faceComputer(visit) },
  { name: 'duel', weight: 4, run: duel },
];
