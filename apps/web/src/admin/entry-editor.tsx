import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { asProblem, Problem } from '../api/client';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { Editor } from './editor';
import { useBench } from './form/context';
import type { Read } from './form/reading';
import { isSame } from './form/values';
import type { Finding } from './importing';
import { type Definition, type Entry, type Kind, routeOf } from './sections';

export interface Saved {
  readonly entry: Entry;
  readonly warnings: readonly Finding[];
}

interface Props {
  readonly kind: Kind;
  /** Of its draft. */
  readonly name: string;
  readonly start: Definition;
  /** None for a new one. */
  readonly entry?: Entry;
  readonly outcome?: ComponentChildren;
  readonly children?: ComponentChildren;
  onSaved(saved: Saved): void;
}

export function EntryEditor({ kind, entry, start, onSaved, ...passed }: Props): VNode {
  const { section, keyFields } = kind;
  const t = useTexts();
  const bench = useBench();
  const session = useSession();
  const { client, guildPath } = session;
  /** What was sent without an answer, and so may have been stored. */
  const unanswered = useRef<unknown[]>([]);
  // A copy keeps the key that it was given, also once a save without a reply has taken it.
  const [first] = useState(start);
  const lookUp = (name: string): Promise<Entry> => client.get(guildPath(routeOf(kind, 'get')), { name });

  const store = async (read: Read, replaces: Pick<Entry, 'key' | 'revision'> | undefined): Promise<Saved> => {
    try {
      const body = { section, definition: read.definition, replaces };
      const { key, warnings } = await client.post<{ key: string; warnings: Finding[] }>(guildPath('world/save'), body);
      return { entry: await lookUp(key), warnings };
    } catch (error) {
      const { status, code, details, passing } = asProblem(error);
      if (passing) unanswered.current.push(read.normal);
      if (code !== 'revision_conflict') throw error;
      const there = await lookUp(String(details['key']));
      const { key, revision, definition, retired } = there;
      // If a reply was lost, the edit that is in the way is this form's own.
      if (!retired && isSame(definition, read.normal)) return { entry: there, warnings: [] };
      if (!retired && unanswered.current.some((sent) => isSame(sent, definition)))
        return store(read, { key, revision });
      if (key === entry?.key) throw new Problem(status, code, t.forms.overtaken);
      const taken = { code, path: keyFields.at(-1), message: t.admin.taken(key) };
      throw new Problem(status, 'invalid_world', '', { errors: [taken] });
    }
  };
  const save = async (read: Read, revision: number | undefined): Promise<void> => {
    try {
      onSaved(await store(read, entry && revision !== undefined ? { key: entry.key, revision } : undefined));
      unanswered.current = [];
    } finally {
      bench.refresh();
      session.changed();
    }
  };
  const saving = (read: Read | undefined): { label: string; notice?: string } => {
    if (entry && read?.key && read.key !== entry.key)
      return { label: t.forms.saveAsNew, notice: t.forms.otherKey(entry.key, read.key) };
    return { label: entry?.retired ? t.admin.restore : t.admin.save };
  };
  return (
    <Editor
      {...passed}
      section={section}
      start={entry ? start : first}
      groups={bench.forms[section]}
      revision={entry?.revision}
      saving={saving}
      fileOf={({ definition }) => ({ [section]: [definition] })}
      onSave={save}
    />
  );
}
