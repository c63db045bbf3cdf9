import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Cell, Duel, Seat, Unit } from '../api/duel';
import { Icon } from '../parts/icon';
import { type Texts, useTexts } from '../texts';
import { cellsOf, type Choice, type Mark } from './choices';
import { beside, CELLS, spotOf } from './hexes';

const HEXAGON = '26,3 74,3 97,35 74,67 26,67 3,35';

interface Props {
  readonly duel: Duel;
  readonly names: readonly [string, string];
  readonly choices: ReadonlyMap<Cell, Choice>;
  readonly picked: Cell | undefined;
  onCell(cell: Cell): void;
  onLook(unit: Unit): void;
}

/** The viewer's seat, or for a spectator the one that went first. */
export function nearSeat({ viewer, first }: Duel): Seat {
  return viewer ?? first;
}

function describe(t: Texts, cell: Cell, unit: Unit | undefined, { names, choices }: Props): string {
  const mark = choices.get(cell)?.mark;
  return [cell, unit && t.duel.unit(unit, names[unit.seat]), mark && t.duel.marks[mark]].filter(Boolean).join(', ');
}

/** The cells are buttons, with one tab stop among them. The units lie over them, so that one that moves can glide. */
export function Board(props: Props): VNode {
  const { duel, choices, picked, onCell, onLook } = props;
  const t = useTexts();
  const element = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<Cell>('C4');
  const near = nearSeat(duel);
  const mirrored = near !== duel.first;
  const last = cellsOf(duel.lastMove?.move);
  const placed = (cell: Cell): Record<string, string> => {
    const { column, level } = spotOf(cell, mirrored);
    return { '--column': String(column), '--level': String(level) };
  };
  const isResting = ({ seat, cell }: Unit): boolean =>
    seat === near && duel.moves.length > 0 && !duel.moves.some((move) => 'from' in move && move.from === cell);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    element.current?.querySelector<HTMLElement>(`[data-cell="${beside(cursor, event.key, mirrored)}"]`)?.focus();
  };
  return (
    <div class="board" ref={element} role="group" aria-label={t.duel.board} onKeyDown={onKeyDown}>
      {CELLS.map((cell) => {
        const unit = duel.units.find((one) => one.cell === cell);
        return (
          <button
            key={cell}
            class={`hex cell ${last.includes(cell) ? 'last' : ''}`}
            style={placed(cell)}
            data-cell={cell}
            data-mark={choices.get(cell)?.mark}
            aria-label={describe(t, cell, unit, props)}
            aria-pressed={cell === picked}
            tabIndex={cell === cursor ? 0 : -1}
            onClick={() => onCell(cell)}
            onMouseEnter={() => unit && onLook(unit)}
            onFocus={() => {
              setCursor(cell);
              if (unit) onLook(unit);
            }}
          >
            <Hexagon />
            <span>{cell}</span>
          </button>
        );
      })}
      {duel.units.map((unit) => (
        <Token
          key={unit.id}
          unit={unit}
          near={unit.seat === near}
          resting={isResting(unit)}
          rim={unit.cell === picked ? 'picked' : choices.get(unit.cell)?.mark}
          place={placed(unit.cell)}
        />
      ))}
    </div>
  );
}

function Hexagon(): VNode {
  return (
    <svg class="hexagon" viewBox="0 0 100 70" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={HEXAGON} />
    </svg>
  );
}

interface TokenProps {
  readonly unit: Unit;
  readonly near: boolean;
  /** One's own, on one's turn, with nothing that it can do. */
  readonly resting: boolean;
  /** It covers most of its cell, so it repeats the cell's mark. */
  readonly rim: Mark | 'picked' | undefined;
  readonly place: Record<string, string>;
}

function Token({ unit, near, resting, rim, place }: TokenProps): VNode {
  const t = useTexts();
  const { name, cell, leader, attack, health, maxHealth } = unit;
  const seen = useRef({ health, change: 0 });
  if (seen.current.health !== health) seen.current = { health, change: health - seen.current.health };
  const { change } = seen.current;
  return (
    <div
      class={`hex token ${near ? 'near' : 'far'} ${resting ? 'resting' : ''}`}
      style={place}
      data-rim={rim}
      aria-hidden="true"
    >
      <Hexagon />
      <span class="token-cell">
        <i class="token-side" /> <span>{cell}</span> {leader && <Icon name="leader" />}
      </span>
      <span class="token-name">{name}</span>
      <span class="token-figures">
        <Icon name="attack" />
        {attack} <Icon name="health" />
        <span class={health < maxHealth ? 'hurt' : undefined}>{health}</span>
      </span>
      {change !== 0 && (
        <span key={health} class={`token-change ${change < 0 ? 'loss' : 'gain'}`}>
          {t.signed(change)}
        </span>
      )}
    </div>
  );
}
