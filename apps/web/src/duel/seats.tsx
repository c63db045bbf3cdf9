import type { VNode } from 'preact';
import { COMPUTER, type ComputerLevel, type Duel, type Seat } from '../api/duel';
import { Icon } from '../parts/icon';
import { useName } from '../session/people';
import { useTexts } from '../texts';
import { nearSeat } from './board';
import { TurnClock } from './turn-clock';

export type Names = readonly [string, string];

export function useContender(user: string, level: ComputerLevel = 'normal'): string {
  const [name, t] = [useName(user), useTexts()];
  if (user !== COMPUTER) return name;
  return level === 'normal' ? t.duel.computer : `${t.duel.computer} (${t.duel.levels[level]})`;
}

/** For sentences, so without the computer's level. */
export function useSeatNames({ seats }: Duel): Names {
  return [useContender(seats[0].player), useContender(seats[1].player)];
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function Banner({ duel, seat, live }: { duel: Duel; seat: Seat; live: boolean }): VNode {
  const t = useTexts();
  const { player, deck, mana, handSize } = duel.seats[seat];
  const name = useContender(player, duel.level);
  const active = duel.status === 'playing' && duel.activeSeat === seat;
  const endsAt = active && live ? duel.turnEndsAt : null;
  const near = seat === nearSeat(duel);
  const ongoing = duel.ongoing.filter((effect) => effect.seat === seat).map((effect) => effect.name);
  return (
    <div class={`banner ${near ? 'near' : 'far'} ${active ? 'active' : ''}`}>
      <span class="banner-mark" aria-hidden="true">
        {near ? '▲' : '▼'}
      </span>
      <span class="banner-name">
        <strong>{name}</strong> <small class="soft">{[deck, ...new Set(ongoing)].join(' ✦ ')}</small>
      </span>
      {endsAt !== null && <TurnClock endsAt={endsAt} />}
      <span title={t.stats.mana}>
        <Icon name="mana" /> <span class="hidden">{t.stats.mana} </span>
        {mana}
      </span>
      <span title={t.duel.cardsInHand}>
        <Icon name="hand" /> <span class="hidden">{t.duel.cardsInHand} </span>
        {handSize}
      </span>
    </div>
  );
}
