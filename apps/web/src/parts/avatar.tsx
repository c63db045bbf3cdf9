import type { VNode } from 'preact';

export function Avatar({ name }: { readonly name: string }): VNode {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 140);
  return (
    <span class="avatar" style={{ '--hue': String(hue) }} aria-hidden="true">
      {letters[0]?.toUpperCase()}
    </span>
  );
}
