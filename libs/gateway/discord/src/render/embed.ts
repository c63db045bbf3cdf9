import type { Field, View } from '@fragua/contracts';
import type { APIEmbed, APIEmbedField } from 'discord.js';
import { bare, cut, heading, markdown, type Names } from './text';

const LIMITS = { title: 256, description: 4096, fields: 25, name: 256, value: 1024, footer: 512, total: 6000 };
/** Discord refuses an empty name or value. */
const BLANK = '\u200b';

/** A value that is too long goes on in further fields, which break between its lines. */
function fieldsOf({ name, value, inline }: Field, names: Names): APIEmbedField[] {
  const parts: string[] = [];
  for (const line of markdown(value).split('\n')) {
    const last = parts.at(-1);
    if (last !== undefined && last.length + 1 + line.length <= LIMITS.value) parts.splice(-1, 1, `${last}\n${line}`);
    else parts.push(line);
  }
  return parts.map((part, place) => ({
    name: (place === 0 && heading(name, names)) || BLANK,
    value: part.trim() || BLANK,
    inline: inline && parts.length === 1,
  }));
}

/** The greatest length to which texts can be cut and together fit the room: short ones stay whole. */
function fairShare(lengths: readonly number[], room: number): number {
  const sorted = lengths.toSorted((a, b) => a - b);
  let left = room;
  for (const [place, length] of sorted.entries()) {
    const share = Math.floor(left / (sorted.length - place));
    if (length > share) return share;
    left -= length;
  }
  return Infinity;
}

/** A view's words within the limits of one embed. `whole` says that none of them was left out. */
export function embedOf(view: View, names: Names): { embed: APIEmbed; whole: boolean } {
  const [wholeTitle, wholeFooter] = [heading(view.title ?? '', names), bare(view.footer ?? '', names)];
  const title = cut(wholeTitle, LIMITS.title);
  const footer = cut(wholeFooter, LIMITS.footer);
  const text = markdown(view.text ?? '');
  const all = (view.fields ?? []).flatMap((field) => fieldsOf(field, names));

  const kept = all
    .slice(0, LIMITS.fields)
    .map((field) => ({ ...field, name: cut(field.name, LIMITS.name), value: cut(field.value, LIMITS.value) }));
  const longest = cut(text, LIMITS.description);
  const lengths = [longest, ...kept.flatMap(({ name, value }) => [name, value])].map(({ length }) => length);
  const share = fairShare(lengths, LIMITS.total - title.length - footer.length);
  const description = cut(longest, share);
  const fields = kept.map((field) => ({ ...field, name: cut(field.name, share), value: cut(field.value, share) }));

  return {
    embed: {
      title: title || undefined,
      description: description || undefined,
      fields,
      footer: footer ? { text: footer } : undefined,
      color: /^#[\da-f]{6}$/i.test(view.color ?? '') ? parseInt(view.color?.slice(1) ?? '', 16) : undefined,
    },
    whole:
      title === wholeTitle &&
      footer === wholeFooter &&
      description === text &&
      all.every(({ name, value }, place) => name === fields[place]?.name && value === fields[place].value),
  };
}
