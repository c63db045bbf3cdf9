import type { WorldGraph } from '@fragua/contracts';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Alert } from '../../parts/alert';
import { useReading } from '../../parts/asking';
import { useSession } from '../../session/session';
import { hrefOf } from '../../shell/place';
import { useTexts } from '../../texts';
import { Arrows } from './arrows';
import { branchesOf, byGravity, gravestFirst, search, type Spot, spotsOf } from './atlas';
import { Chip } from './chip';
import { MarkList } from './marks';
import { Neighbourhood, Tree } from './neighbourhood';
import { usePaging } from './paging';

const FOUND = 30;
const AREAS = 12;
const BRANCHES_OF_AN_AREA = 6;

function Found({ found }: { readonly found: readonly Spot[] }): VNode {
  const t = useTexts();
  const paging = usePaging(found.length, FOUND, t.map.found);
  return (
    <section class="card stack" aria-label={t.map.found}>
      {found.length === 0 && (
        <p class="soft" role="status">
          {t.admin.nothing}
        </p>
      )}
      <div class="spots">
        {paging.of(found).map((spot) => (
          <Chip key={spot.id} spot={spot} />
        ))}
      </div>
      {paging.turner}
    </section>
  );
}

/** Where play starts: each area, with the first of what is met or gathered there. */
function Areas({ spots }: { readonly spots: readonly Spot[] }): VNode | null {
  const t = useTexts();
  const areas = spots.filter(({ section }) => section === 'areas').sort(byGravity);
  const paging = usePaging(areas.length, AREAS, t.admin.sections.areas);
  if (areas.length === 0) return null;
  return (
    <section class="card stack" aria-label={t.admin.sections.areas}>
      <h3>{t.admin.sections.areas}</h3>
      <div class="lands">
        {paging.of(areas).map((area) => {
          const branches = branchesOf(area, 'results', 0, 0).slice(0, BRANCHES_OF_AN_AREA);
          return (
            <div key={area.id} class="land">
              <Chip spot={area} hidden={area.results.size - branches.length} />
              <Tree branches={branches} side="results" />
              <Arrows spots={spots} drawing={t.language} />
            </div>
          );
        })}
      </div>
      {paging.turner}
    </section>
  );
}

/** The world as a graph. `place` is empty for all of it, or else an entry's section and key. */
export function WorldMap({ place: [section, key] }: { readonly place: readonly string[] }): VNode {
  const t = useTexts();
  const { client, guildPath } = useSession();
  const [tries, setTries] = useState(0);
  const { data: graph, problem } = useReading(
    () => client.get<WorldGraph>(guildPath('world/graph')),
    'graph',
    `${t.language} ${tries}`,
  );
  const spots = useMemo(() => (graph ? spotsOf(graph) : []), [graph]);
  const counts = useMemo(() => [...Map.groupBy(spots, (spot) => spot.section)], [spots]);
  const [typed, setTyped] = useState('');
  const [kind, setKind] = useState('');
  const clear = (): void => {
    setTyped('');
    setKind('');
  };
  useEffect(clear, [section, key]);
  const found = useMemo(
    () => (typed.trim() || kind ? search(spots, typed).filter((spot) => !kind || spot.section === kind) : undefined),
    [spots, typed, kind],
  );
  const centre = spots.find((spot) => spot.section === section && spot.key === key);

  return (
    <div class="stack map">
      <div class="card stack">
        <div class="row">
          <h2 class="title grow">{t.map.title}</h2>
          {section && (
            <a class="button" href={hrefOf('admin', 'map')}>
              {t.map.whole}
            </a>
          )}
          <input
            type="search"
            aria-label={t.map.search}
            placeholder={t.map.search}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <select aria-label={t.map.kind} value={kind} onChange={({ currentTarget }) => setKind(currentTarget.value)}>
            <option value="">{t.map.anyKind}</option>
            {counts.map(([own, { length }]) => (
              <option value={own}>{`${t.admin.sections[own]} (${t.number(length)})`}</option>
            ))}
          </select>
        </div>
        {!centre && <p class="soft">{graph ? (spots.length > 0 ? t.map.help : t.map.empty) : !problem && t.loading}</p>}
        <Alert problem={problem} onRetry={() => setTries(tries + 1)} />
        {graph && !graph.complete && <p class="findings">{t.map.incomplete}</p>}
        {graph && section && !centre && (
          <p class="alert" role="alert">
            {t.map.unknown(key ?? section)}
          </p>
        )}
      </div>
      {found && (
        // The entry that is already open changes no address.
        <div onClick={({ target }) => target instanceof Element && target.closest('a') && clear()}>
          <Found key={`${kind} ${typed}`} found={found} />
        </div>
      )}
      {centre && <Neighbourhood key={`${section} ${key}`} spots={spots} centre={centre} />}
      {graph && !centre && !found && spots.length > 0 && (
        <>
          <MarkList spots={spots} marks={gravestFirst(graph.marks)} />
          <Areas spots={spots} />
        </>
      )}
    </div>
  );
}
