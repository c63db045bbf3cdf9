import { economy, inventory, PUBLIC_EVENTS } from '@fragua/contracts';
import {
  type Aggregate,
  type GuildId,
  on,
  type PublicEvent,
  type Reaction,
  type Service,
  type ServiceName,
  sourcesOf,
  storedEvent,
} from '@fragua/kernel';
import type { PublishedEvent } from '@fragua/runtime';
import type { MemoryStore } from '@fragua/testing/store';
import { z } from 'zod';

const witnessed = storedEvent('EventWitnessed', { id: z.string() });

/** The id of a stream is `reaction.source`. */
const testimonies: Aggregate<null, z.infer<typeof witnessed>> = {
  name: 'testimony',
  events: [witnessed],
  initial: null,
  evolve: () => null,
};

/** Writes down each event that it is shown. */
function witness(name: string, events: readonly PublicEvent[]): Reaction {
  const handlers = events.map((event) =>
    on(event, async (work, _data, { id, source }) =>
      (await work.load(testimonies, `${name}.${source}`)).append({ type: 'EventWitnessed', id }),
    ),
  );
  return { name, handlers };
}

/** One sees everything, its own service's events too. The other sees few, and so passes over most of each log. */
const WITNESSES: Partial<Record<ServiceName, Reaction>> = {
  crafting: witness('everything', PUBLIC_EVENTS),
  match: witness('trade', [economy.purchaseMade, economy.paymentMade, inventory.giftGiven]),
};

export function withWitness(service: Service): Service {
  const reaction = WITNESSES[service.name];
  if (!reaction) return service;
  return {
    ...service,
    aggregates: [...service.aggregates, testimonies],
    reactions: [...(service.reactions ?? []), reaction],
  };
}

/** As much of a service's schema as these checks read. */
interface Logged extends MemoryStore {
  readonly announced: ReadonlyMap<GuildId, readonly PublishedEvent[]>;
}

function* subscriptionsOf(
  services: readonly Service[],
  schemaOf: (service: ServiceName) => Logged,
): Generator<{
  home: ServiceName;
  reaction: Reaction;
  source: ServiceName;
  guild: GuildId;
  logged: readonly PublishedEvent[];
}> {
  for (const { name: home, reactions = [] } of services)
    for (const reaction of reactions)
      for (const source of new Set(reaction.handlers.flatMap(({ event }) => sourcesOf(event))))
        for (const [guild, logged] of schemaOf(source).announced) yield { home, reaction, source, guild, logged };
}

export function haveCaughtUp(...site: Parameters<typeof subscriptionsOf>): boolean {
  const [, schemaOf] = site;
  return [...subscriptionsOf(...site)].every(
    ({ home, reaction, source, guild, logged }) =>
      schemaOf(home).checkpointOf(`${reaction.name}/${source}`, guild) >= logged.length,
  );
}

/** Each witness must have seen every event of its types once, in the order in which they were committed. */
export function* witnessFaults(...site: Parameters<typeof subscriptionsOf>): Generator<string> {
  const [, schemaOf] = site;
  for (const { home, reaction, source, guild, logged } of subscriptionsOf(...site)) {
    if (reaction !== WITNESSES[home]) continue;
    const due = logged
      .filter(({ type }) => reaction.handlers.some(({ event }) => event.name === type))
      .map(({ id }) => id);
    const stored = schemaOf(home).streams.get(`${guild}/${testimonies.name}/${reaction.name}.${source}`) ?? [];
    const seen = stored.map(({ event }) => witnessed.parse(event).id);
    const place = [...due, undefined].findIndex((id, at) => id !== seen[at]);
    if (place >= 0)
      yield `reaction: ${reaction.name} saw ${seen[place] ?? 'nothing'} where ${due[place] ?? 'nothing'} was due, as number ${place + 1} of ${due.length} from ${source} in ${guild}`;
  }
}
