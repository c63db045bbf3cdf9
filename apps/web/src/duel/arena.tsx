import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Card, Cell, Duel } from '../api/duel';
import { Board, nearSeat } from './board';
import { CloseUp } from './cards';
import type { Choice } from './choices';
import { Chronicle, type History } from './chronicle';
import type { Lesson } from './lessons';
import { Banner, otherSeat, useSeatNames } from './seats';
import { TimeWarning } from './turn-clock';

interface Props {
  readonly duel: Duel;
  readonly history: History;
  /** The hand and the controls. */
  readonly children: ComponentChildren;
  /** Left out, it is a replay. */
  readonly play?: {
    readonly choices: ReadonlyMap<Cell, Choice>;
    readonly cell: Cell | undefined;
    readonly card: Card | undefined;
    readonly lesson: Lesson | undefined;
    onCell(cell: Cell): void;
  };
}

/** What a duel and its replay have in common: the board between its players, and what has happened on it. */
export function Arena({ duel, history, play, children }: Props): VNode {
  const names = useSeatNames(duel);
  const [lookedAt, setLookedAt] = useState<number>();
  const [near, far] = [nearSeat(duel), otherSeat(nearSeat(duel))];
  const leader = duel.units.find((one) => one.leader && one.seat === near);
  const unit = play?.card ? undefined : (duel.units.find(({ id }) => id === lookedAt) ?? leader);
  const element = useRef<HTMLDivElement>(null);
  // The button that began the duel may have been far down the lobby.
  useLayoutEffect(() => element.current?.scrollIntoView({ block: 'start' }), []);
  const live = play && duel.status === 'playing';
  return (
    <div ref={element} class={`arena ${live ? 'with-hand' : ''}`} data-lesson={play?.lesson?.topic}>
      <div class="field-of-play">
        {live && <TimeWarning duel={duel} />}
        <Banner duel={duel} seat={far} live={!!play} />
        <div class="board-frame">
          <Board
            duel={duel}
            names={names}
            choices={play?.choices ?? new Map()}
            picked={play?.cell}
            onCell={(cell) => play?.onCell(cell)}
            onLook={({ id }) => setLookedAt(id)}
          />
        </div>
        <Banner duel={duel} seat={near} live={!!play} />
      </div>
      {children}
      <CloseUp card={play?.card ?? unit?.card} unit={unit} />
      <Chronicle {...history} names={names} />
    </div>
  );
}
