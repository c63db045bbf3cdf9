import { combat, economy, ENTRY_KINDS, kindNamed, match } from '@fragua/contracts';
import { CELLS } from '@fragua/engine';
import type { Gateway } from '@fragua/gateway/core';
import { type ContentKind, type Named, NameIndex } from '@fragua/kernel';
import type { ArgKind } from './args';
import { Chat } from './chat';
import type { Speaker } from './request';

export const MAX_COMPLETIONS = 25;
const MAX_TYPED = 200;
const LARGEST_PAGE = 500;

export const COMPLETED_KINDS = [...ENTRY_KINDS, 'card', 'skill', 'cell'] as const;
export type CompletedKind = (typeof COMPLETED_KINDS)[number];

export interface Completion {
  /** What to show. */
  readonly label: string;
  /** What to send as the argument. */
  readonly value: string;
}

type Source = (chat: Chat, typed: string) => Promise<(Named & { twin?: true })[]>;

export function isCompleted(kind: ArgKind): kind is CompletedKind {
  return COMPLETED_KINDS.some((candidate) => candidate === kind);
}

function among(things: readonly Named[], typed: string): Named[] {
  return new NameIndex(things).complete(typed, MAX_COMPLETIONS);
}

function content(kind: ContentKind): Source {
  return async (chat, text) => {
    const found = await chat.ask(kind.search, { text, limit: MAX_COMPLETIONS });
    return found.status === 'done' ? found.data.matches : [];
  };
}

/** Players get what the shop shows. An admin also gets the offers that are closed. */
const offers: Source = async (chat, typed) => {
  const shop = await chat.ask(economy.shop, { limit: LARGEST_PAGE });
  const rows = shop.status === 'done' ? shop.data.rows : [];
  const open = rows.map(({ offer, item }) => ({ key: offer, name: chat.say.itemName(item) }));
  return [...among(open, typed), ...(chat.speaker.admin ? await content(economy.offers)(chat, typed) : [])];
};

/** From the decks as defined, which are public, so it tells nothing of any hand. */
const cards: Source = async (chat, text) => {
  const found = await chat.ask(match.searchCards, { text, limit: MAX_COMPLETIONS });
  return found.status === 'done' ? found.data.matches : [];
};

const skills: Source = async (chat, typed) => {
  const profile = await chat.ask(combat.profile, { player: chat.player });
  const own = profile.status === 'done' ? profile.data.skills : [];
  return among(
    own.map(({ name }) => ({ key: name, name })),
    typed,
  );
};

/** Any other kind of content is completed from its catalogue. */
const SOURCES = {
  offer: offers,
  card: cards,
  skill: skills,
  cell: (_chat, typed) =>
    Promise.resolve(
      among(
        CELLS.map((cell) => ({ key: cell, name: cell })),
        typed,
      ),
    ),
} satisfies Record<string, Source>;

function sourceOf(kind: CompletedKind): Source {
  return kind === 'offer' || kind === 'card' || kind === 'skill' || kind === 'cell'
    ? SOURCES[kind]
    : content(kindNamed(kind));
}

/** Up to 25 ways to finish a partly typed argument, the likeliest first. With a service down there are none. */
export async function complete(
  gateway: Gateway,
  speaker: Speaker,
  kind: ArgKind,
  typed: string,
): Promise<Completion[]> {
  if (!isCompleted(kind)) return [];
  const chat = await Chat.open(gateway, { ...speaker, id: 'completion' }, 'lookUp');
  const all = await sourceOf(kind)(chat, typed.slice(0, MAX_TYPED));
  const found = all.filter(({ key }, place) => all.findIndex((other) => other.key === key) === place);
  return found.slice(0, MAX_COMPLETIONS).map(({ key, name, twin }) => {
    const shared = twin ?? found.some((other) => other.key !== key && [other.name, other.key].includes(name));
    return { label: shared ? `${key}: ${chat.say.template(name)}` : chat.say.template(name), value: key };
  });
}
