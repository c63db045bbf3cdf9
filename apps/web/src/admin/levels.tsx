import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useTexts } from '../texts';
import type { Definition } from './sections';

interface Props {
  readonly label: string;
  readonly rows: readonly Definition[];
  onChange(rows: Definition[]): void;
  children(row: Definition, place: number, set: (row: Definition) => void): VNode;
}

/** The levels of an area, a form each. Inputs keep their own text, so a row's key must outlast the removal of another. */
export function Levels({ label, rows, onChange, children }: Props): VNode {
  const t = useTexts();
  const [keys, setKeys] = useState(() => rows.map((_, place) => place));
  const add = (): void => {
    setKeys([...keys, Math.max(-1, ...keys) + 1]);
    onChange([...rows, { level: Math.max(0, ...rows.map(({ level }, place) => Number(level) || place + 1)) + 1 }]);
  };
  const remove = (place: number): void => {
    setKeys(keys.toSpliced(place, 1));
    onChange(rows.toSpliced(place, 1));
  };
  return (
    <fieldset class="stack">
      <legend>{label}</legend>
      {rows.map((row, place) => {
        const level = Number(row['level']) || place + 1;
        return (
          <fieldset key={keys[place]} class="stack list-row">
            <legend>{t.admin.level(level)}</legend>
            {children(row, place, (changed) => onChange(rows.with(place, changed)))}
            <div class="row">
              <button type="button" class="button" onClick={() => remove(place)}>
                {t.admin.removeLevel(level)}
              </button>
            </div>
          </fieldset>
        );
      })}
      <div class="row">
        <button type="button" class="button" onClick={add}>
          {t.admin.addLevel}
        </button>
      </div>
    </fieldset>
  );
}
