import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Picker } from '../api/chat';
import { useTexts } from '../texts';
import { plain } from './marks';

const SIGNS = { roles: '@', channels: '#' };

/** The server's roles or channels to tick. Where no bot knows them, a box for their ids. */
export function ViewPicker({ picker, onPick }: { readonly picker: Picker; onPick(ids: string): void }): VNode {
  const t = useTexts();
  const { of, known, max, label } = picker;
  const [text, setText] = useState(picker.chosen.join(' '));
  const ticked = text.split(' ').filter(Boolean);
  const toggle = (id: string): void => {
    const kept = max === 1 ? [] : ticked;
    setText((ticked.includes(id) ? ticked.filter((other) => other !== id) : [...kept, id]).join(' '));
  };
  return (
    <details class="menu">
      <summary>{plain(label)}</summary>
      <form
        class="picker"
        onSubmit={(event) => {
          event.preventDefault();
          onPick(text);
        }}
      >
        {known ? (
          <div class="menu-options">
            {known.map(({ id, name }) => (
              <label key={id}>
                <input
                  type="checkbox"
                  checked={ticked.includes(id)}
                  disabled={max > 1 && ticked.length >= max && !ticked.includes(id)}
                  onChange={() => toggle(id)}
                />{' '}
                {SIGNS[of]}
                {name}
              </label>
            ))}
          </div>
        ) : (
          <label>
            <small class="soft">{t.chat.pickByIds}</small>
            <input value={text} pattern="[0-9 ,]*" onInput={(event) => setText(event.currentTarget.value)} />
          </label>
        )}
        <button class="button small">{t.chat.pick}</button>
      </form>
    </details>
  );
}
