const FENCE = '```';
const OPENING = /^[ \t]*```+(?:(?:json[c5]?|ya?ml|js|javascript)\b|[\w-]+(?=[ \t]*$))?/im;

/**
 * What stands inside a Markdown code fence, on the lines where it stood, so that line numbers stay true. Text with no
 * fence around it comes back as it is.
 */
export function unfenced(text: string): string {
  const opening = OPENING.exec(text);
  if (!opening) return /^`([^`]+)`$/.exec(text.trim())?.[1] ?? text;

  const before = text.slice(0, opening.index);
  // A fence that is indented under a YAML field is part of a description.
  if (before.trim() && !opening[0].startsWith(FENCE)) return text;
  const rest = text.slice(opening.index + opening[0].length);
  const alone = rest.search(/^```/m);
  const end = alone >= 0 ? alone : rest.trimEnd().endsWith(FENCE) ? rest.lastIndexOf(FENCE) : undefined;
  return before.replace(/[^\n]+/g, '') + rest.slice(0, end);
}

const DOUBLE = '"“”„‟«»＂';
const SINGLE = "'‘’‚";
const OPENERS = '“„«';
const ODD_SPACE = /[\p{Zs}\p{Cf}\u2028\u2029]/u;
/** What can follow a string: a colon, the end of its list or object, or a comma and then the start of a value. */
const AFTER_STRING = /\s*(?:[:\]}]|\/[/*]|$|,\s*(?:["“”„‟«＂'‘’‚[\]{}\d-]|\/[/*]|true|false|null|$))|[ \t]*\n/y;

/**
 * Undoes what phones, chat and word processors do to JSON: curly or single quotes as delimiters, and odd spaces between
 * values. What stands inside a string is kept, and every line stays where it was.
 */
export function straightened(text: string): string {
  const parts: string[] = [];
  for (let at = 0; at < text.length;) {
    const letter = text.charAt(at);
    const family = DOUBLE.includes(letter) ? DOUBLE : SINGLE.includes(letter) ? SINGLE : undefined;
    const closing = family && closingQuote(text, at, family);
    let next = at + 1;
    if (closing) {
      next = closing + 1;
      parts.push(`"${escaped(text.slice(at + 1, closing))}"`);
    } else if (family || text.startsWith('//', at) || text.startsWith('/*', at)) {
      const end = text.indexOf(text.startsWith('/*', at) ? '*/' : '\n', at + 1);
      next = end < 0 ? text.length : end + (text.charAt(end) === '*' ? 2 : 0);
      parts.push(text.slice(at, next));
    } else {
      parts.push(letter > '~' && ODD_SPACE.test(letter) ? ' ' : letter);
    }
    at = next;
  }
  return parts.join('');
}

function escaped(inner: string): string {
  return inner.replace(/\\.|"|\t/g, (found) => {
    if (found === '"') return '\\"';
    if (found === '\t') return '\\t';
    const letter = found.charAt(1);
    if (letter !== '"' && DOUBLE.includes(letter)) return '\\"';
    return SINGLE.includes(letter) ? letter : found;
  });
}

function closingQuote(text: string, opening: number, family: string): number | undefined {
  const straight = text.charAt(opening) === '"';
  let curly: number | undefined;
  let nested = 0;
  for (let at = opening + 1; at < text.length && text.charAt(at) !== '\n'; at++) {
    const letter = text.charAt(at);
    if (letter === '\\' && text.charAt(at + 1) !== '\n') at++;
    if (!family.includes(letter)) continue;

    AFTER_STRING.lastIndex = at + 1;
    const fits = AFTER_STRING.test(text);
    if (straight && letter === '"') return fits ? at : (curly ?? at);
    if (OPENERS.includes(letter) && !fits) nested++;
    else if (nested > 0 && letter !== '"') nested--;
    else if (fits && !straight) return at;
    else if (fits) curly ??= at;
  }
  return curly;
}
