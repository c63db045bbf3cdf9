import type { DropOdds } from '@fragua/contracts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useTexts } from '../../texts';
import { type ControlProps, useEditing } from './context';
import { useNames } from './names';
import { type DropFormat, dropFormatOf, dropPlaces, isSet, pathOf, valueOf } from './places';
import { isSame, listOf, objectOf, valueAt } from './values';
import { Notes } from './frame';
import { labelOf, percentText } from './words';

const FORMATS: readonly DropFormat[] = ['table', 'list', 'map'];

/** The same items and amounts in another format. Chances, weights and money do not carry over. */
function converted(drops: unknown, to: DropFormat): unknown {
  const from = dropFormatOf(drops);
  const lots = Array.isArray(drops)
    ? listOf(drops).map((row) => [String(valueAt(row, ['itemKey']) ?? ''), valueAt(row, ['qty'])] as const)
    : Object.entries(objectOf(from === 'table' ? valueAt(drops, ['items']) : drops)).map(
        ([key, line]) => [key, from === 'table' ? valueAt(line, ['min']) : line] as const,
      );
  const named = lots.filter(([key]) => key !== '').map(([key, units]) => [key, units || 1] as const);
  if (named.length === 0) return undefined;
  if (to === 'list') return named.map(([itemKey, qty]) => ({ itemKey, qty }));
  if (to === 'map') return Object.fromEntries(named);
  return { items: Object.fromEntries(named.map(([key, min]) => [key, { chance: 1, min }])) };
}

function Odds({ odds }: { odds: readonly DropOdds[] }): VNode {
  const t = useTexts();
  const nameOf = useNames('item');
  return (
    <table class="odds">
      <caption>{t.forms.odds}</caption>
      <thead>
        <tr>
          <td />
          {t.forms.oddsColumns.map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {odds.map(({ asset, chance, min, max, mean }) => (
          <tr>
            <th scope="row">
              {asset === 'coins' || asset === 'gems' ? t.fields[asset] : nameOf(asset.replace(/^item:/, ''))}
            </th>
            <td>{percentText(t, chance)}</td>
            <td>{min === max ? t.number(min) : `${t.number(min)}–${t.number(max)}`}</td>
            <td>{t.number(mean)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DropsInput({ place, Field }: ControlProps<'drops'>): VNode {
  const t = useTexts();
  const { entry, last, write } = useEditing();
  const drops = valueOf(entry, place);
  const [chosen, setChosen] = useState<DropFormat>(dropFormatOf(drops) ?? 'table');
  // A look at another format loses nothing, so long as nothing is edited there.
  const [left, setLeft] = useState<{ made: unknown; from: Partial<Record<DropFormat, unknown>> }>();
  const format = dropFormatOf(drops) ?? chosen;
  const change = (to: DropFormat): void => {
    const from = { ...(left && isSame(left.made, drops) ? left.from : {}), [format]: drops };
    const made = from[to] ?? converted(drops, to);
    setChosen(to);
    setLeft({ made, from });
    write(place, made);
  };
  const odds = last?.read.odds[last.typed.drops.findIndex((path) => isSame(path, pathOf(place)))];
  return (
    <fieldset class="framed wide drops">
      <legend>{labelOf(t, place.field)}</legend>
      <div class="segments">
        {FORMATS.map((own) => (
          <button type="button" aria-pressed={own === format} onClick={() => change(own)}>
            {t.forms.formats[own].name}
          </button>
        ))}
      </div>
      <p class="soft">{t.forms.formats[format].help}</p>
      {/* In the other formats the one field stands where the drops do, and has their notes. */}
      {format === 'table' && <Notes place={place} />}
      <div class="fields">
        {dropPlaces(place, format).map((own) => (
          <Field key={`${format} ${own.field.name}`} place={own} />
        ))}
      </div>
      {odds && isSet(entry, place) && <Odds odds={odds} />}
    </fieldset>
  );
}
