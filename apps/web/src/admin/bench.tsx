import type { EntryForms } from '@fragua/contracts';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { Dialog } from '../parts/dialog';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { EntryEditor } from './entry-editor';
import { type Bench, BenchContext } from './form/context';
import { keyFrom } from './form/notation';
import { type Entry, type Kind, routeOf } from './sections';

interface Creation {
  readonly kind: Kind;
  readonly name: string;
  onCreated(key: string): void;
}

/** Gives forms the guild's entries to pick from, and holds the forms that their pickers open. */
export function Workbench({ kinds, children }: { kinds: readonly Kind[]; children: ComponentChildren }): VNode {
  const t = useTexts();
  const { client, guildPath } = useSession();
  const [version, setVersion] = useState(0);
  const [tries, setTries] = useState(0);
  const [creations, setCreations] = useState<readonly Creation[]>([]);
  const asked = useMemo(() => new Map<string, Promise<unknown>>(), [version]);
  const { data: forms, problem } = useReading(() => client.get<EntryForms>('schemas/forms'), 'forms', tries);
  const refresh = (): void => setVersion((last) => last + 1);
  if (!forms) return <Alert problem={problem} onRetry={() => setTries(tries + 1)} />;

  const once = <T,>(route: string, ask: (path: string) => Promise<T>): Promise<T> => {
    const answer = asked.get(route) ?? ask(guildPath(route));
    asked.set(route, answer);
    answer.catch(() => asked.delete(route));
    // A route always gives the same type.
    return answer as Promise<T>;
  };
  const kindNamed = (name: string): Kind | undefined => kinds.find((kind) => kind.name === name);
  const bench: Bench = {
    forms,
    kinds,
    version,
    refresh,
    get: (route) => once(route, (path) => client.get(path)),
    async entries(name) {
      const kind = kindNamed(name);
      return kind ? once(routeOf(kind, 'list'), (path) => client.all<Entry>(path, { retired: true })) : [];
    },
    create(of, name, onCreated) {
      const kind = kindNamed(of);
      if (kind) setCreations([...creations, { kind, name, onCreated }]);
    },
  };
  return (
    <BenchContext.Provider value={bench}>
      {children}
      {creations.map(({ kind, name, onCreated }, depth) => {
        const close = (): void => setCreations((open) => open.slice(0, depth));
        return (
          <Dialog key={depth} title={t.admin.newOne[kind.section]} onClose={close}>
            <EntryEditor
              kind={kind}
              name={`missing.${name}`}
              start={{ ...kind.blank, name, ...(kind.keyFields.includes('key') && { key: keyFrom(name) }) }}
              onSaved={({ entry }) => {
                close();
                onCreated(entry.key);
              }}
            />
          </Dialog>
        );
      })}
    </BenchContext.Provider>
  );
}
