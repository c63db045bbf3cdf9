import type { VNode } from 'preact';
import { plain } from '../chat/marks';
import { Gauge } from '../parts/gauge';
import { State } from '../parts/screen';
import { useIsOff } from '../session/community';
import { hrefOf } from '../shell/place';
import { useTexts } from '../texts';
import { CardTile } from './card-tile';
import { useLibrary, useSources } from './library';

interface Props {
  readonly opened: string | undefined;
  onCommand(id: string, rest?: string): void;
}

export function Album({ opened, onCommand }: Props): VNode {
  const t = useTexts();
  const hasMarket = !useIsOff('market');
  const sources = useSources();
  const sets = sources.data?.flatMap(({ key, name, set }) => (set ? { key, name, ...set } : [])) ?? [];
  const shown = sets.find(({ key }) => key === opened) ?? sets.find(({ owned }) => owned > 0) ?? sets[0];
  const library = useLibrary(shown ? [shown.key] : []);
  const cards = shown && library.data?.get(shown.key);
  return (
    <>
      <State of={sources} empty={sets.length === 0 && t.cards.noSets} />
      <nav class="card-sets" aria-label={t.cards.sets}>
        {sets.map(({ key, name, owned, cards: all }) => (
          <a key={key} class="card" href={hrefOf('cards', 'sets', key)} aria-current={key === shown?.key}>
            <Gauge
              tone="xp"
              label={plain(name)}
              value={owned}
              max={all}
              figure={`${t.number(owned)} / ${t.number(all)}`}
            />
          </a>
        ))}
      </nav>
      {shown && <State of={{ data: cards, problem: library.problem }} />}
      <ul class="tiles">
        {cards?.map(
          (stock) =>
            stock.item !== undefined && (
              <CardTile key={`${stock.deck} ${stock.card.id}`} stock={stock}>
                <button
                  class="button small"
                  aria-label={`${t.cards.where}: ${stock.card.name}`}
                  onClick={() => onCommand('item', `"${stock.item}"`)}
                >
                  {t.cards.where}
                </button>
                {hasMarket && (
                  <a
                    class="button small"
                    aria-label={`${t.rooms.market}: ${stock.card.name}`}
                    href={hrefOf('market', 'item', stock.item)}
                  >
                    {t.rooms.market}
                  </a>
                )}
              </CardTile>
            ),
        )}
      </ul>
    </>
  );
}
