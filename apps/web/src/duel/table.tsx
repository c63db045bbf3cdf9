import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Card, Cell, Duel, Move } from '../api/duel';
import { Alert } from '../parts/alert';
import { useDeed } from '../parts/asking';
import { Question } from '../parts/question';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { adviceOn, idleAdvice } from './advice';
import { Arena } from './arena';
import { Hand, HeldRules } from './cards';
import { choicesOf, type Picked, playsOf } from './choices';
import { useHistory } from './chronicle';
import { Coach, Welcome } from './guide';
import { lessonOf } from './lessons';
import { RulesButton } from './rules';
import { otherSeat, useSeatNames } from './seats';
import type { Guidance } from './sitting';
import { useCoins } from './stakes';
import { Verdict } from './verdict';

const ROUTES = {
  play: 'play-card',
  move: 'move-unit',
  attack: 'attack-unit',
  pass: 'pass-turn',
  surrender: 'surrender',
} as const;

interface Props {
  readonly duel: Duel;
  readonly guidance: Guidance | undefined;
  onGuidance(guidance: Guidance | undefined): void;
  onDuel(duel: Duel): void;
  onLeave(): void;
}

/** It holds for one version of the duel. */
interface Picking {
  readonly version: number;
  readonly picked: Picked;
  /** The place in the hand of the picked card. */
  readonly held?: number;
  /** A play that would do nothing at its target, and waits for a yes. */
  readonly miss?: Move;
}

/** One's own duel. Each move names the version that it was made for, so a stale board plays nothing and no move is made twice. */
export function Table({ duel, guidance, onGuidance, onDuel, onLeave }: Props): VNode {
  const t = useTexts();
  const session = useSession();
  const names = useSeatNames(duel);
  const history = useHistory(duel);
  const coins = useCoins();
  const deed = useDeed();
  const [sentAt, setSentAt] = useState<number>();
  const [picking, setPicking] = useState<Picking>();
  const [conceding, setConceding] = useState(false);
  const { match, version, moves, viewer } = duel;
  const { picked, held, miss }: Partial<Picking> = picking?.version === version ? picking : {};
  const choices = choicesOf(moves, picked, duel.aims);
  const card = held === undefined ? undefined : duel.hand[held];
  const cast = card && playsOf(moves, card.id).find(({ cell, target }) => !cell && !target);
  const myTurn = duel.activeSeat === viewer;
  const rival = otherSeat(viewer ?? 0);
  const lesson = guidance && duel.status === 'playing' ? lessonOf(duel, history.steps) : undefined;
  const cell = picked && ('unit' in picked ? picked.unit : picked.cell);
  const unitOn = (where: Cell | undefined): Duel['units'][number] | undefined =>
    duel.units.find((one) => one.cell === where);
  const inHand = card ?? unitOn(cell)?.card;
  const advice = adviceOn(duel, { choices, card, unit: unitOn(cell) }, t);
  // A move whose reply was lost needs no word once the board has gone on.
  const isOvertaken = deed.problem?.passing && sentAt !== version;

  useLayoutEffect(() => {
    const drop = ({ key }: KeyboardEvent): void => void (key === 'Escape' && setPicking(undefined));
    addEventListener('keydown', drop);
    return () => removeEventListener('keydown', drop);
  }, []);

  const send = ({ type, ...rest }: Move | { type: 'surrender' }): void =>
    deed.run(async () => {
      const body = type === 'surrender' ? { match } : { ...rest, match, version };
      setSentAt(version);
      try {
        onDuel(await session.client.post<Duel>(session.playerPath(`match/${ROUTES[type]}`), body));
      } catch (error) {
        session.changed();
        throw error;
      }
    });
  const onCell = (clicked: Cell): void => {
    const choice = choices.get(clicked);
    // A unit that cannot act is picked all the same, to be told why.
    if (!choice) setPicking(unitOn(clicked) && clicked !== cell ? { version, picked: { unit: clicked } } : undefined);
    else if ('picked' in choice) setPicking({ version, picked: choice.picked, held });
    else if (choice.mark) send(choice.move);
    else setPicking(picking && { ...picking, miss: choice.move });
  };
  const onCard = (place: number, { id }: Card): void =>
    setPicking(place === held ? undefined : { version, picked: { card: id }, held: place });

  return (
    <Arena duel={duel} history={history} play={{ choices, cell, card, lesson, onCell }}>
      {duel.status === 'finished' ? (
        <Verdict duel={duel} onDuel={onDuel} onLeave={onLeave} />
      ) : (
        <>
          <Hand duel={duel} held={held} onCard={onCard} />
          <div class="orders card" aria-busy={deed.busy}>
            <p role="status">
              <strong>
                {t.duel.round(duel.round)} · {myTurn ? t.duel.yourTurn : t.duel.turnOf(names[rival])}
              </strong>{' '}
              {lesson && !advice ? (
                <Coach lesson={lesson} />
              ) : (
                <span class="soft">
                  {inHand && <HeldRules card={inHand} />}
                  {advice ?? idleAdvice(duel, t)}
                </span>
              )}
            </p>
            <Alert problem={isOvertaken ? undefined : deed.problem} />
            <div class="row">
              {myTurn && (
                <button
                  class={`button primary grow ${cast ? '' : 'end-turn'}`}
                  aria-disabled={deed.busy}
                  onClick={() => send(cast ?? { type: 'pass' })}
                >
                  {cast ? t.duel.cast(card.name) : t.duel.endTurn}
                </button>
              )}
              {!myTurn && session.grant.scope === 'operator' && !duel.seats[rival].computer && (
                <button class="button primary grow" onClick={() => session.become({ user: duel.seats[rival].player })}>
                  {t.who.playAs(names[rival])}
                </button>
              )}
              <RulesButton />
              <button class="button" onClick={() => setConceding(true)}>
                {t.duel.surrender}
              </button>
            </div>
            {lesson && (
              <button class="button quiet" onClick={() => onGuidance(undefined)}>
                {t.guide.skip}
              </button>
            )}
          </div>
          {guidance === 'welcome' && (
            <Welcome onStart={() => onGuidance('lessons')} onSkip={() => onGuidance(undefined)} />
          )}
          {miss?.type === 'play' && card && (
            <Question
              title={t.duel.missQuestion(card.name, miss.target ?? '')}
              text={t.duel.missWarning}
              yes={t.duel.playAnyway}
              no={t.duel.pickAnother}
              onYes={() => send(miss)}
              onClose={() => setPicking((now) => now && { ...now, miss: undefined })}
            />
          )}
          {conceding && (
            <Question
              title={t.duel.surrenderQuestion}
              text={t.duel.surrenderWarning(names[rival], duel.stake > 0 ? coins(duel.stake) : undefined)}
              yes={t.duel.surrender}
              no={t.duel.playOn}
              onYes={() => send({ type: 'surrender' })}
              onClose={() => setConceding(false)}
            />
          )}
        </>
      )}
    </Arena>
  );
}
