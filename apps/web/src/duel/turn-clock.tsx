import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { serverNow } from '../api/clock';
import { type Duel, RULES } from '../api/duel';
import { countdown, useTicks } from '../parts/time';
import { useTexts } from '../texts';

const WARNING_MS = 30_000;
const ALARM = '⏰ ';

export function TurnClock({ endsAt }: { readonly endsAt: number }): VNode {
  const t = useTexts();
  useTicks(1000);
  const left = endsAt - serverNow();
  return (
    <span class={`clock ${left <= WARNING_MS ? 'short' : ''}`} role="timer" aria-label={t.duel.timeLeft}>
      {countdown(left)}
    </span>
  );
}

/** Says once that the viewer's turn is about to end, and in the tab's title too, for one who is looking elsewhere. */
export function TimeWarning({
  duel: { viewer, activeSeat, turnEndsAt, seats },
}: {
  readonly duel: Duel;
}): VNode | null {
  const t = useTexts();
  const endsAt = viewer === activeSeat ? turnEndsAt : null;
  const [warnedOf, setWarnedOf] = useState<number>();
  useEffect(() => {
    if (endsAt === null) return undefined;
    const warn = (): void => {
      setWarnedOf(endsAt);
      document.title = ALARM + document.title;
    };
    const timer = setTimeout(warn, endsAt - WARNING_MS - serverNow());
    return () => {
      clearTimeout(timer);
      document.title = document.title.replace(ALARM, '');
    };
  }, [endsAt]);
  if (warnedOf !== endsAt) return null;
  const isLastChance = seats[activeSeat].timeouts + 1 >= RULES.timeoutsToForfeit;
  return (
    <p class="time-warning" role="alert">
      {isLastChance ? t.duel.lastChance : t.duel.timeIsShort}
    </p>
  );
}
