import type { VNode } from 'preact';
import type { Duelist, PastMatch } from '../api/duel';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { usePages } from '../parts/pages';
import { useSession } from '../session/session';
import { hrefOf } from '../shell/place';
import { useTexts } from '../texts';
import { useContender } from './seats';
import { Spoils } from './verdict';

export function DuelRecord({ user }: { readonly user: string }): VNode {
  const t = useTexts();
  const session = useSession();
  const { data: duelist } = useReading(
    () => session.client.get<Duelist>(session.playerPath('match/duelist', user)),
    user,
    session.changes,
  );
  const { rows, problem, turner } = usePages<PastMatch>(session.playerPath('match/past-matches', user), {}, 10);
  return (
    <section class="card" aria-label={t.lobby.past}>
      <h3>
        {t.lobby.past} {duelist && <span>{t.lobby.record(duelist)}</span>}
      </h3>
      <Alert problem={problem} />
      {rows?.length === 0 && <p class="soft">{t.lobby.noPast}</p>}
      <ul class="lines past-duels">
        {rows?.map((past) => (
          <Past key={past.match} {...past} />
        ))}
      </ul>
      {turner}
    </section>
  );
}

function Past({ match, rival, level, outcome, deck, rivalDeck, rounds, endedAt, ...spoils }: PastMatch): VNode {
  const t = useTexts();
  return (
    <li>
      <span class={`tag ${outcome}`}>{t.duel.outcomes[outcome]}</span>
      <span class="grow">
        <strong>{useContender(rival, level)}</strong>{' '}
        <small class="soft">
          {deck} – {rivalDeck} · {t.duel.round(rounds)} · {t.date(endedAt)}
        </small>
        <Spoils outcome={outcome} {...spoils} />
      </span>
      {useSession().user !== null && (
        <a class="button small" href={hrefOf('duel', 'replay', match)}>
          {t.replay.watch}
        </a>
      )}
    </li>
  );
}
