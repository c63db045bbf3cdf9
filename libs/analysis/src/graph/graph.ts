import {
  CONTENT_KINDS,
  type EntryKind,
  GRAPH_LIMITS,
  kindNamed,
  type World,
  type WorldGraph,
  WORLD_SECTIONS,
} from '@fragua/contracts';
import type { ContentKind } from '@fragua/kernel';
import { checkEntries, type CheckOptions } from '../check/check';
import { type EntryId, impliedLinks, type Link, linkerOf } from './links';

type GraphNode = WorldGraph['nodes'][number];

const DEAD_ENDS = [
  'unobtainable',
  'unobtainable_tool',
  'unreachable_level',
  'unfinishable_quest',
  'unfinishable_achievement',
  'quest_cycle',
  'unused_mob',
  'unknown_card',
  'unknown_reference',
];

function sortOf(code: string): WorldGraph['marks'][number]['sort'] {
  return code === 'money_loop' ? 'loop' : DEAD_ENDS.includes(code) ? 'dead_end' : 'warning';
}

const textOf = ({ kind, key }: EntryId): string => `${kind} ${key}`;

/** Offers and mutations have no name of their own, and go by those of their items. */
function namesOf(world: World, entries: readonly (EntryId & { name: string })[]): Map<string, string> {
  const names = new Map(entries.map((entry) => [textOf(entry), entry.name]));
  const itemName = (key: string): string => names.get(textOf({ kind: 'item', key })) ?? key;
  for (const { id, itemKey } of world.offers) names.set(textOf({ kind: 'offer', key: id }), itemName(itemKey));
  for (const mutation of world.mutations) {
    const { key } = CONTENT_KINDS.mutations.identify(mutation);
    names.set(textOf({ kind: 'mutation', key }), `${itemName(mutation.from_item)} → ${itemName(mutation.to_item)}`);
  }
  return names;
}

/** Every entry, what leads to what, and where the check warns. Past a limit, marked entries are the last to go. */
export function graphOf(
  world: World,
  options: CheckOptions = {},
  limits: typeof GRAPH_LIMITS = GRAPH_LIMITS,
): WorldGraph {
  // Items are the most numerous, so they are the first to be cut.
  const entries = WORLD_SECTIONS.toSorted((a, b) => Number(a === 'items') - Number(b === 'items')).flatMap(
    (section) => {
      const { name: kind, identify }: ContentKind<unknown, EntryKind> = CONTENT_KINDS[section];
      return world[section].map((entry: unknown) => ({ kind, ...identify(entry), entry }));
    },
  );
  const names = namesOf(world, entries);
  const nodes: GraphNode[] = [];
  const places = new Map<string, number>();
  let complete = true;
  const placeOf = (id: EntryId): number | undefined => {
    const text = textOf(id);
    if (places.has(text)) return places.get(text);
    if (nodes.length >= limits.nodes) return void (complete = false);
    const name = names.get(text);
    const node = { section: kindNamed(id.kind).section, key: id.key, name: name ?? id.key };
    places.set(text, nodes.length);
    return nodes.push(name === undefined ? { ...node, missing: true } : node) - 1;
  };

  const findings = checkEntries(world, options);
  if (entries.length > limits.nodes) for (const finding of findings) finding.entries.forEach(placeOf);
  entries.forEach(placeOf);
  const marks = findings.map(({ code, message, entries: marked }) => ({
    sort: sortOf(code),
    code,
    message,
    nodes: [...new Set(marked.flatMap((id) => placeOf(id) ?? []))],
  }));

  const linksOf = linkerOf(world);
  function* allLinks(): Generator<Link> {
    for (const entry of entries) yield* linksOf(entry, entry.entry);
    yield* impliedLinks(world);
  }
  const links = new Map<string, WorldGraph['links'][number]>();
  for (const [start, end, relation] of allLinks()) {
    const [from, to] = [placeOf(start), placeOf(end)];
    const id = `${from} ${to} ${relation}`;
    if (from === undefined || to === undefined || links.has(id)) continue;
    if (links.size >= limits.links) return { nodes, links: [...links.values()], marks, complete: false };
    links.set(id, [from, to, relation]);
  }
  return { nodes, links: [...links.values()], marks, complete };
}
