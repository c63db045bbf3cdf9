import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Duel } from '../api/duel';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { Icon } from '../parts/icon';
import { useSession } from '../session/session';
import { hrefOf } from '../shell/place';
import { useTexts } from '../texts';
import { Arena } from './arena';

const STEP_MS = 900;

export function Replay({ match }: { readonly match: string }): VNode {
  const t = useTexts();
  const session = useSession();
  const { data: frames = [], problem } = useReading(
    () => session.client.all<Duel>(session.guildPath('match/replay'), { match }),
    match,
  );
  const [place, setPlace] = useState(0);
  const [running, setRunning] = useState(false);
  const last = frames.length - 1;
  const playing = running && place < last;
  useEffect(() => {
    const timer = playing ? setTimeout(() => setPlace(place + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [playing, place]);

  const back = (
    <a class="button" href={hrefOf('duel')}>
      {t.replay.back}
    </a>
  );
  const frame = frames[place];
  if (!frame)
    return (
      <div class="sheet stack">
        {problem ? (
          <>
            <Alert problem={problem} />
            {back}
          </>
        ) : (
          t.loading
        )}
      </div>
    );

  // Whoever played in it sees it from their own side, as they did then.
  const seat = ([0, 1] as const).find((one) => frame.seats[one].player === session.user) ?? null;
  const jump = (to: number): void => {
    setRunning(false);
    setPlace(Math.max(0, Math.min(last, to)));
  };
  const jumper = (name: 'first' | 'previous' | 'next' | 'last', to: number): VNode => (
    <button class="icon-button" aria-label={t.replay[name]} title={t.replay[name]} onClick={() => jump(to)}>
      <Icon name={name} />
    </button>
  );
  const toggle = (): void => {
    if (place === last) setPlace(0);
    setRunning(!playing);
  };
  const steps = frames.slice(0, place + 1).flatMap((told) => told.steps);
  return (
    <Arena duel={{ ...frame, viewer: seat }} history={{ steps }}>
      <div class="orders card">
        <p>
          <strong>{t.replay.title}</strong> <span class="soft">{t.replay.step(place + 1, frames.length)}</span>
        </p>
        <input
          type="range"
          aria-label={t.replay.title}
          aria-valuetext={t.replay.step(place + 1, frames.length)}
          min={0}
          max={last}
          value={place}
          onInput={(event) => jump(event.currentTarget.valueAsNumber)}
        />
        <div class="row transport" data-repeats>
          {jumper('first', 0)}
          {jumper('previous', place - 1)}
          <button class="icon-button send" aria-label={playing ? t.replay.pause : t.replay.play} onClick={toggle}>
            <Icon name={playing ? 'pause' : 'play'} />
          </button>
          {jumper('next', place + 1)}
          {jumper('last', last)}
        </div>
        {back}
      </div>
    </Arena>
  );
}
