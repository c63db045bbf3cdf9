import type { Texts } from '../../texts';
import type { Placed } from '../form/reading';
import { wordIn } from '../form/words';

const QUOTED = /"(?:[^"\\]|\\.)*"/;
const CARD_NAMED = new RegExp(`^(?:\\p{L}+ (?:${QUOTED.source}|\\d+)(?:, |: )){2,3}`, 'u');
const WORD = new RegExp(`${QUOTED.source}|«.*?»|(?:\\b(?:the|el|a) )?([\\p{L}_]+)`, 'giu');

/** At its field a finding need not name its card, and has the menus' words in place of a file's. */
export function reworded(t: Texts, finding: Placed): Placed {
  const { effects, triggers, targets, filters } = t.cardEditor;
  const field = /]\.(\w+)$/.exec(finding.at ?? '')?.[1];
  if (!field) return finding;
  const words = { ...effects, ...triggers, ...targets, ...filters };
  const labelOf = (word: string): string | undefined =>
    word === field ? wordIn(t.forms.labels, `card.${field}`) : word === 'any' ? undefined : wordIn(words, word);
  const message = finding.message.replace(CARD_NAMED, '').replace(WORD, (whole, word: string | undefined) => {
    const label = word && labelOf(word);
    return label ? `«${label}»` : whole;
  });
  return { ...finding, message: message.replace(/^./u, (first) => first.toUpperCase()) };
}
