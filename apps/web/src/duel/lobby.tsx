import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Challenge, Challenges, ComputerLevel, Duel } from '../api/duel';
import { Alert } from '../parts/alert';
import { useDeed, useReading } from '../parts/asking';
import { useIsOff, useMoney } from '../session/community';
import { findPeople, useName } from '../session/people';
import { ID_PATTERN, useSession } from '../session/session';
import { useTexts } from '../texts';
import { ComputerDecks, DeckChoices, useDecks } from './deck-choices';
import { DuelRecord } from './record';

const SUGGESTED_RIVALS = 200;
const LEVELS: readonly ComputerLevel[] = ['easy', 'normal', 'hard'];

type Order = (route: string, body: object) => void;

export function Lobby({ ticks, onDuel }: { readonly ticks: number; onDuel(duel: Duel): void }): VNode {
  const t = useTexts();
  const session = useSession();
  const { client, playerPath, changes, user } = session;
  const deed = useDeed();
  const isOff = useIsOff('duels');
  const [level, setLevel] = useState<ComputerLevel>('normal');
  const { data: decks, problem } = useDecks();
  const { data: waiting } = useReading(
    () => client.get<Challenges>(playerPath('match/challenges')),
    'challenges',
    `${changes} ${ticks}`,
  );
  const order: Order = (route, body) =>
    deed.run(() => client.post(playerPath(`match/${route}`), body).finally(session.changed));
  const faceComputer = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const given = new FormData(event.currentTarget);
    const body = { deck: given.get('deck') || undefined, level, language: t.language };
    deed.run(async () => onDuel(await client.post<Duel>(playerPath('match/challenge-computer'), body)));
  };
  const challenges = [...(waiting?.received ?? []), ...(waiting?.sent ? [waiting.sent] : [])];

  if (isOff) return <p class="sheet soft">{t.lobby.off}</p>;
  return (
    <div class="sheet stack">
      <div>
        <h2 class="title">{t.lobby.title}</h2>
        <p class="soft">{t.lobby.intro}</p>
      </div>
      <Alert problem={deed.problem ?? problem} />
      <div role="status" class="stack waiting-challenges">
        {challenges.map((challenge) => (
          <WaitingChallenge key={challenge.match} challenge={challenge} order={order} />
        ))}
      </div>
      <DeckChoices decks={decks} order={order} />
      <div class="pair">
        <form class="card stack" onSubmit={faceComputer}>
          <h3>{t.lobby.computer}</h3>
          <label class="field">
            {t.lobby.itsDeck}
            <select name="deck">
              <ComputerDecks decks={decks} />
            </select>
          </label>
          <label class="field">
            {t.lobby.itsLevel}
            <select
              name="level"
              value={level}
              onChange={({ currentTarget }) => setLevel(LEVELS[currentTarget.selectedIndex] ?? level)}
            >
              {LEVELS.map((each) => (
                <option key={each} value={each}>
                  {t.lobby.levels[each]}
                </option>
              ))}
            </select>
          </label>
          {level === 'easy' && <small class="soft">{t.lobby.easyNote}</small>}
          <button class="button primary" aria-disabled={deed.busy}>
            {t.lobby.start}
          </button>
        </form>
        <ChallengeForm order={order} />
      </div>
      <DuelRecord user={user ?? ''} />
    </div>
  );
}

function ChallengeForm({ order }: { readonly order: Order }): VNode {
  const money = useMoney();
  const t = useTexts();
  const session = useSession();
  const list = useId();
  const { data: people = [] } = useReading(() => findPeople(session, '', SUGGESTED_RIVALS), 'people');
  const { data: settings } = useReading(
    () => session.client.get<{ duelStakes: boolean }>(session.guildPath('match/settings')),
    'settings',
  );
  return (
    <form
      class="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        const given = new FormData(event.currentTarget);
        order('challenge', { to: given.get('to'), stake: Number(given.get('stake')) || undefined });
      }}
    >
      <h3>{t.lobby.player}</h3>
      <div class="row">
        <label class="field grow">
          {t.lobby.rival}
          <input
            name="to"
            required
            pattern={ID_PATTERN}
            title={t.who.idRule}
            list={list}
            autocomplete="off"
            autocapitalize="none"
          />
        </label>
        {settings?.duelStakes && (
          <label class="field grow">
            {t.lobby.stake(money.word('coins'))}
            <input name="stake" type="number" min={0} />
          </label>
        )}
      </div>
      <datalist id={list}>
        {people.map(
          ({ user, name }) => user !== session.user && <option key={user} value={user} label={name ?? user} />,
        )}
      </datalist>
      <button class="button">{t.lobby.challenge}</button>
    </form>
  );
}

function WaitingChallenge({
  challenge: { match, from, to, stake },
  order,
}: {
  challenge: Challenge;
  order: Order;
}): VNode {
  const money = useMoney();
  const t = useTexts();
  const session = useSession();
  const mine = from === session.user;
  const rival = useName(mine ? to : from);
  return (
    <div class="card row challenge">
      <p class="grow">
        <strong>{mine ? t.lobby.sent(rival) : t.lobby.received(rival)}</strong>{' '}
        {stake > 0 && t.lobby.staked(t.number(stake), money.word('coins'))}
      </p>
      {!mine && (
        <button
          class="button success"
          onClick={() => order('accept-challenge', { match, stake, language: t.language })}
        >
          {t.lobby.accept}
        </button>
      )}
      {mine && session.grant.scope === 'operator' && (
        <button class="button primary" onClick={() => session.become({ user: to })}>
          {t.who.playAs(rival)}
        </button>
      )}
      <button class="button" onClick={() => order('decline-challenge', { match })}>
        {mine ? t.lobby.withdraw : t.lobby.decline}
      </button>
    </div>
  );
}
