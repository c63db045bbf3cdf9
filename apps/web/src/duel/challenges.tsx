import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Problem, unless } from '../api/client';
import { serverNow } from '../api/clock';
import type { Challenge, Challenges } from '../api/duel';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { useOrdering } from '../parts/ordering';
import { Question } from '../parts/question';
import { countdown, useTicks } from '../parts/time';
import { useName } from '../session/people';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { useCoins } from './stakes';

/** The challenges that wait, and what became of one's own. */
export function WaitingChallenges(): VNode {
  const t = useTexts();
  const { client, playerPath, changes } = useSession();
  const { run, post, problem } = useOrdering();
  const order = (route: string, body: object): void => run(() => post(playerPath(`match/${route}`), body));
  const [read, setRead] = useState<Problem>();
  const { data } = useReading(() => client.get<Challenges>(playerPath('match/challenges')), 'challenges', changes);
  const isOpen = ({ lapsesAt }: Challenge): boolean => lapsesAt > serverNow();
  const received = data?.received.filter(isOpen) ?? [];
  const sent = data?.sent && isOpen(data.sent) ? data.sent : undefined;
  useTicks(sent || received.length > 0 ? 1000 : undefined);

  const lastSent = useRef(sent);
  lastSent.current = sent ?? lastSent.current;
  const [settled, setSettled] = useState<string>();
  const gone = sent || lastSent.current?.match === settled ? undefined : lastSent.current;

  // A dearer challenge may take another's place just as the finger comes down.
  const lowest = useRef(Infinity);
  lowest.current = Math.min(lowest.current, ...received.map(({ stake }) => stake));
  const [doubted, setDoubted] = useState<Challenge>();
  const accept = ({ match, stake }: Challenge): void =>
    order('accept-challenge', { match, stake, language: t.language });
  const decline = ({ match }: Challenge): void => order('decline-challenge', { match });

  return (
    <>
      <div role="status" class="stack waiting-challenges">
        {received.map((challenge) => (
          <Waiting
            key={challenge.match}
            challenge={challenge}
            onAccept={() => (challenge.stake > lowest.current ? setDoubted(challenge) : accept(challenge))}
            onDecline={() => decline(challenge)}
          />
        ))}
        {sent && (
          <Waiting
            key={sent.match}
            challenge={sent}
            onDecline={() => {
              setSettled(sent.match);
              decline(sent);
            }}
          />
        )}
        {gone && <Unaccepted challenge={gone} onClose={() => setSettled(gone.match)} />}
        {problem && problem !== read && (
          <div class="card row challenge">
            <Alert problem={problem} />
            <button class="button" onClick={() => setRead(problem)}>
              {t.close}
            </button>
          </div>
        )}
      </div>
      {doubted && (
        <RaisedStake challenge={doubted} onYes={() => accept(doubted)} onClose={() => setDoubted(undefined)} />
      )}
    </>
  );
}

interface WaitingProps {
  readonly challenge: Challenge;
  /** Left out, it is one's own. */
  readonly onAccept?: () => void;
  onDecline(): void;
}

function Waiting({ challenge: { from, to, stake, lapsesAt }, onAccept, onDecline }: WaitingProps): VNode {
  const t = useTexts();
  const session = useSession();
  const coins = useCoins();
  const rival = useName(onAccept ? from : to);
  return (
    <div class="card row challenge">
      <p>
        <strong>{onAccept ? t.lobby.received(rival) : t.lobby.sent(rival)}</strong>{' '}
        {stake > 0 && t.lobby.staked(coins(stake))}{' '}
        <span class="soft" role="timer" aria-live="off">
          {t.lobby.lapses(countdown(lapsesAt - serverNow()))}
        </span>
      </p>
      {onAccept && (
        <button class="button success" onClick={onAccept}>
          {t.lobby.accept}
        </button>
      )}
      {!onAccept && session.grant.scope === 'operator' && (
        <button class="button primary" onClick={() => session.become({ user: to })}>
          {t.who.playAs(rival)}
        </button>
      )}
      <button class="button" onClick={onDecline}>
        {onAccept ? t.lobby.decline : t.lobby.withdraw}
      </button>
    </div>
  );
}

/** A challenge that is gone was accepted if there is a match of its id. */
function Unaccepted({ challenge: { match, to }, onClose }: { challenge: Challenge; onClose(): void }): VNode | null {
  const t = useTexts();
  const { client, guildPath } = useSession();
  const rival = useName(to);
  const { data } = useReading(
    () => unless(['unknown_match'], client.get(guildPath('match/watch-duel'), { match })),
    match,
  );
  if (data !== null) return null;
  return (
    <div class="card row challenge">
      <strong class="grow">{t.lobby.unanswered(rival)}</strong>
      <button class="button" onClick={onClose}>
        {t.close}
      </button>
    </div>
  );
}

function RaisedStake({ challenge, ...answers }: { challenge: Challenge; onYes(): void; onClose(): void }): VNode {
  const { lobby } = useTexts();
  const stake = useCoins()(challenge.stake);
  const text = lobby.raisedWarning(useName(challenge.from), stake);
  return (
    <Question title={lobby.raisedQuestion} text={text} yes={lobby.acceptFor(stake)} no={lobby.notNow} {...answers} />
  );
}
