import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Card, Cell, Duel, Move } from '../api/duel';
import { Alert } from '../parts/alert';
import { useDeed } from '../parts/asking';
import { Dialog } from '../parts/dialog';
import { useSession } from '../session/session';
import { hrefOf } from '../shell/place';
import { type Texts, useTexts } from '../texts';
import { Arena } from './arena';
import { Hand } from './cards';
import { type Choice, choicesOf, type Picked, playsOf } from './choices';
import { Rematch } from './rematch';
import { otherSeat, useSeatNames } from './seats';

const ROUTES = {
  play: 'play-card',
  move: 'move-unit',
  attack: 'attack-unit',
  pass: 'pass-turn',
  surrender: 'surrender',
} as const;

interface Props {
  readonly duel: Duel;
  onDuel(duel: Duel): void;
  onLeave(): void;
}

function adviceOn(duel: Duel, choices: ReadonlyMap<Cell, Choice>, card: Card | undefined, t: Texts): string {
  const marks = [...choices.values()].map(({ mark }) => mark);
  const { advice } = t.duel;
  if (marks.includes('place')) return advice.place;
  if (marks.includes('target')) return advice.target;
  if (marks.includes('move') || marks.includes('attack')) return advice.act;
  if (card && playsOf(duel.moves, card.id).length > 0) return advice.cast;
  if (card) return card.cost > duel.seats[duel.activeSeat].mana ? advice.tooDear : advice.unplayable;
  return duel.moves.some(({ type }) => type !== 'pass') ? advice.pick : advice.spent;
}

/** One's own duel. Each move names the version that it was made for, so a stale board can play nothing. */
export function Table({ duel, onDuel, onLeave }: Props): VNode {
  const t = useTexts();
  const session = useSession();
  const names = useSeatNames(duel);
  const deed = useDeed();
  const [picking, setPicking] = useState<{ picked: Picked; held?: number; version: number }>();
  const [conceding, setConceding] = useState(false);
  const { match, version, moves, viewer } = duel;
  const { picked, held } = picking?.version === version ? picking : {};
  const choices = choicesOf(moves, picked);
  const card = held === undefined ? undefined : duel.hand[held];
  const cast = card && playsOf(moves, card.id).find(({ cell, target }) => !cell && !target);
  const myTurn = duel.activeSeat === viewer;
  const rival = otherSeat(viewer ?? 0);

  useLayoutEffect(() => {
    const drop = ({ key }: KeyboardEvent): void => void (key === 'Escape' && setPicking(undefined));
    addEventListener('keydown', drop);
    return () => removeEventListener('keydown', drop);
  }, []);

  const send = ({ type, ...rest }: Move | { type: 'surrender' }): void =>
    deed.run(async () => {
      const body = type === 'surrender' ? { match } : { ...rest, match, version };
      try {
        const after = await session.client.post<Duel>(session.playerPath(`match/${ROUTES[type]}`), body);
        onDuel(after);
      } catch (error) {
        session.changed();
        throw error;
      }
    });
  const onCell = (cell: Cell): void => {
    const choice = choices.get(cell);
    if (!choice) setPicking(undefined);
    else if ('move' in choice) send(choice.move);
    else setPicking({ picked: choice.picked, held, version });
  };
  const onCard = (place: number, { id }: Card): void =>
    setPicking(place === held ? undefined : { picked: { card: id }, held: place, version });
  const cell = picked && ('unit' in picked ? picked.unit : picked.cell);

  return (
    <Arena duel={duel} steps={duel.steps} play={{ choices, cell, card, onCell }}>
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
              <span class="soft">{myTurn ? adviceOn(duel, choices, card, t) : t.duel.advice.wait}</span>
            </p>
            <Alert problem={deed.problem} />
            <div class="row">
              {myTurn && (
                <button
                  class="button primary grow"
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
              <button class="button" onClick={() => setConceding(true)}>
                {t.duel.surrender}
              </button>
            </div>
          </div>
          {conceding && (
            <Dialog title={t.duel.surrenderQuestion} onClose={() => setConceding(false)}>
              <p>{t.duel.surrenderWarning(names[rival], duel.stake)}</p>
              <div class="row">
                <button class="button" onClick={() => setConceding(false)}>
                  {t.duel.playOn}
                </button>
                <button
                  class="button danger"
                  onClick={() => {
                    setConceding(false);
                    send({ type: 'surrender' });
                  }}
                >
                  {t.duel.surrender}
                </button>
              </div>
            </Dialog>
          )}
        </>
      )}
    </Arena>
  );
}

function Verdict({
  duel: { match, result, viewer, seats, level, uncounted },
  onDuel,
  onLeave,
}: Pick<Props, 'duel' | 'onDuel' | 'onLeave'>): VNode {
  const t = useTexts();
  const winner = result?.winner ?? null;
  const outcome = winner === null ? 'drew' : winner === viewer ? 'won' : 'lost';
  const { rating } = seats[viewer ?? 0];
  return (
    <div class={`orders verdict card ${outcome}`}>
      <div role="alert">
        <h2>{t.duel.outcomes[outcome]}</h2>
        <p class="soft">
          {result && t.duel.reasons[result.reason]} {rating && `${t.duel.rating}: ${rating.before} → ${rating.after}`}
        </p>
        {uncounted && <p class="soft">{t.duel.uncounted[uncounted.why]}</p>}
      </div>
      {level && <Rematch match={match} onDuel={onDuel} />}
      <div class="row">
        <button class="button primary grow" onClick={onLeave}>
          {t.duel.another}
        </button>
        <a class="button" href={hrefOf('duel', 'replay', match)}>
          {t.replay.watch}
        </a>
      </div>
    </div>
  );
}
