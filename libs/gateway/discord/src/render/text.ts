const ELLIPSIS = '…';
const MENTION = String.raw`<@!?([\w-]{1,64})>`;
const EMOJI = String.raw`<a?:(\w{2,32}):\d{17,20}>`;
/** Discord reads no Markdown inside a link, so a backslash there would become part of it. */
const LINK = String.raw`https?://[\w.~:/?#=&%+-]{1,300}(?<![_~])(?=\s|$)`;
/** Signs that mean something anywhere, and those that do at the start of a line: headings, quotes and lists. */
const SIGN = String.raw`[\\*_~|\x60[\]<]|(?<=^[ \t]{0,8})[#>+-]|(?<=^[ \t]{0,8}\d{1,9})\.(?= )`;

const MARKUP = new RegExp(`${MENTION}|${EMOJI}|${LINK}|${SIGN}`, 'gm');
const TAGS = new RegExp(`${MENTION}|${EMOJI}`, 'g');
/** What a cut must not split. */
const UNIT = new RegExp(String.raw`\\.|${MENTION}|${EMOJI}|.`, 'gsu');

/** The names of users, for the places where Discord would show a mention as its raw digits. */
export type Names = ReadonlyMap<string, string>;

function harmless(text: string): string {
  return text
    .toWellFormed()
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .replace(/@(?=everyone|here)/g, '@\u200b');
}

/** Plain text as Markdown that shows just that text. Users' mentions, custom emoji and links still work. */
export function markdown(text: string): string {
  return harmless(text)
    .replace(MARKUP, (found, user?: string) =>
      found.length === 1 ? `\\${found}` : user && !/^\d+$/.test(user) ? `@${markdown(user)}` : found,
    )
    .trim();
}

function withNames(text: string, names: Names): string {
  return text.replace(new RegExp(MENTION, 'g'), (_, user: string) => `@${names.get(user) ?? user}`);
}

/** For a title or a field's name, which take Markdown and custom emoji but no mention or line break. */
export function heading(text: string, names: Names): string {
  return markdown(withNames(text, names).replace(/\s+/g, ' '));
}

/** For footers, labels and forms, where Discord reads no markup at all. */
export function bare(text: string, names: Names): string {
  const named = withNames(text, names);
  const words = named.replace(TAGS, '').trim() || named.replace(TAGS, (_, _user, emoji: string) => emoji);
  return harmless(words).replace(/\s+/g, ' ').trim();
}

/** At most `limit` UTF-16 units, ending in an ellipsis if anything was left out. */
export function cut(text: string, limit: number): string {
  if (text.length <= limit) return text;
  let end = 0;
  for (const { index, 0: unit } of text.matchAll(UNIT)) {
    if (index + unit.length > limit - ELLIPSIS.length) break;
    end = index + unit.length;
  }
  return `${text.slice(0, end).trimEnd()}${ELLIPSIS}`;
}

/** A label that Discord will take: bare, short enough and never blank. */
export function label(text: string, limit: number, names: Names): string {
  return cut(bare(text, names), limit) || ELLIPSIS;
}
