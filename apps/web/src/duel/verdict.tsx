import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Duel, PastMatch } from '../api/duel';
import { Icon } from '../parts/icon';
import { hrefOf } from '../shell/place';
import { type Texts, useTexts } from '../texts';
import { Rematch } from './computer';
import { useCoins } from './stakes';

interface Props {
  readonly duel: Duel;
  onDuel(duel: Duel): void;
  onLeave(): void;
}

function whyUncounted(uncounted: NonNullable<Duel['uncounted']>, t: Texts): string {
  const texts = t.duel.uncounted;
  if (uncounted.why === 'given_up_early') return texts.early(uncounted.minRound);
  if (uncounted.why === 'loser_locked') return texts.locked;
  return texts.pair(uncounted.limit, uncounted.until === null ? undefined : t.date(uncounted.until));
}

/** What a duel gave or cost: the stake, the rating, and why it did not count. */
export function Spoils({
  outcome,
  stake,
  rating,
  uncounted,
}: Pick<PastMatch, 'outcome' | 'stake' | 'rating' | 'uncounted'>): VNode {
  const t = useTexts();
  const coins = useCoins();
  const change = rating ? rating.after - rating.before : 0;
  return (
    <span class="spoils">
      {stake > 0 && (
        <span>
          <Icon name="coins" /> {t.duel.stakes[outcome](coins(stake))}{' '}
        </span>
      )}
      {rating && (
        <span>
          <Icon name="leader" /> {t.duel.rating}: {rating.before} → {rating.after}{' '}
          {change !== 0 && <b class={change > 0 ? 'gain' : 'loss'}>({t.signed(change)})</b>}{' '}
        </span>
      )}
      {uncounted && <span class="soft">{whyUncounted(uncounted, t)}</span>}
    </span>
  );
}

export function Verdict({
  duel: { match, result, viewer, seats, level, stake, uncounted },
  onDuel,
  onLeave,
}: Props): VNode {
  const t = useTexts();
  const element = useRef<HTMLDivElement>(null);
  // After the arena's own scroll, which comes later in the same render.
  useLayoutEffect(() => queueMicrotask(() => element.current?.scrollIntoView({ block: 'nearest' })), []);
  const winner = result?.winner ?? null;
  const outcome = winner === null ? 'drew' : winner === viewer ? 'won' : 'lost';
  return (
    <div ref={element} class={`orders verdict card ${outcome}`}>
      <div role="alert">
        <h2>{t.duel.outcomes[outcome]}</h2>
        <p class="soft">
          {result && t.duel.reasons[result.reason]} {level && t.duel.practice}
        </p>
        <Spoils outcome={outcome} stake={stake} rating={seats[viewer ?? 0].rating} uncounted={uncounted} />
      </div>
      <div class="row">
        <button class="button primary grow" onClick={onLeave}>
          {t.duel.another}
        </button>
        {level && <Rematch match={match} onDuel={onDuel} />}
        <a class="button grow" href={hrefOf('duel', 'replay', match)}>
          {t.replay.watch}
        </a>
      </div>
    </div>
  );
}
