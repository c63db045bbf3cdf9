import type { contentKindsSchema, WorldSection } from '@fragua/contracts';
import type { Entry as StoredEntry } from '@fragua/kernel';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { z } from 'zod';
import { type Grant, may } from '../session/session';

export type Definition = Readonly<Record<string, unknown>>;
export type Entry = StoredEntry<Definition>;
export type Section = WorldSection;
export type Kind = z.infer<typeof contentKindsSchema>['kinds'][number];

/** The kinds of content, as the server describes them. */
export const Kinds = createContext<readonly Kind[]>([]);

export function useKinds(): readonly Kind[] {
  return useContext(Kinds);
}

export function routeOf({ owner, name, section }: Kind, verb: 'list' | 'get' | 'retire'): string {
  return `${owner}/${verb}-${verb === 'list' ? section : name}`;
}

/** Whoever edits content sees its desks, and so does a token that is made only to read. */
export function opensContent(grant: Grant): boolean {
  return grant.scope === 'read' || may(grant, 'content');
}
