import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { asProblem, Problem } from '../api/client';
import { fold } from '../chat/suggestions';
import { Alert } from '../parts/alert';
import { useDeed, useReading } from '../parts/asking';
import { may, useSession } from '../session/session';
import { go, hrefOf } from '../shell/place';
import { useTexts } from '../texts';
import { Editor } from './editor';
import { type Finding, Findings } from './importing';
import { type Definition, type Entry, type Kind, routeOf } from './sections';

const MAX_LISTED = 200;

interface Saved {
  readonly entry: Entry;
  readonly warnings: readonly Finding[];
}

/** `place` is empty for the list alone, `new`, or `entry` and a key. */
export function Content({ kind, place: [mode, key] }: { kind: Kind; place: readonly string[] }): VNode {
  const { section } = kind;
  const t = useTexts();
  const { client, guildPath, grant } = useSession();
  const [search, setSearch] = useState('');
  const [saved, setSaved] = useState<Saved>();
  const [edits, setEdits] = useState(0);
  const { data: entries, problem } = useReading(
    () => client.all<Entry>(guildPath(routeOf(kind, 'list')), { retired: true }),
    section,
    edits,
  );
  const found = entries?.filter((entry) => fold(`${entry.key} ${entry.name}`).includes(fold(search.trim())));
  const justSaved = mode === 'entry' && saved?.entry.key === key ? saved : undefined;
  const opened = useReading(
    async () => (mode === 'entry' ? client.get<Entry>(guildPath(routeOf(kind, 'get')), { name: key }) : undefined),
    `${mode} ${key}`,
  );
  const entry = justSaved?.entry ?? opened.data;
  const onSaved = (outcome: Saved): void => {
    setSaved(outcome);
    setEdits(edits + 1);
    go('admin', section, 'entry', outcome.entry.key);
  };

  return (
    <div class={`browser ${mode ? 'opened' : ''}`}>
      <div
        class="card stack browser-list"
        onClick={(event) => event.target instanceof Element && event.target.closest('a') && setSaved(undefined)}
      >
        <div class="row">
          <input
            class="grow"
            type="search"
            aria-label={t.admin.search}
            placeholder={t.admin.search}
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          {may(grant, 'content') && (
            <a class="button primary" href={hrefOf('admin', section, 'new')}>
              {t.admin.create}
            </a>
          )}
        </div>
        <Alert problem={problem} onRetry={() => setEdits(edits + 1)} />
        {found?.length === 0 && <p class="soft">{t.admin.nothing}</p>}
        <ul class="entries">
          {found?.slice(0, MAX_LISTED).map((one) => (
            <li key={one.key}>
              <a href={hrefOf('admin', section, 'entry', one.key)} aria-current={one.key === key}>
                <span class="grow">
                  {iconOf(one.definition)} {one.name} {one.name !== one.key && <small class="soft">{one.key}</small>}
                </span>
                {one.retired && <span class="tag">{t.admin.retired}</span>}
              </a>
            </li>
          ))}
        </ul>
        {found && found.length > MAX_LISTED && <p class="soft">{t.admin.more(found.length - MAX_LISTED)}</p>}
      </div>
      <div class="card stack browser-detail">
        <a class="back" href={hrefOf('admin', section)}>
          ‹ {t.admin.sections[section]}
        </a>
        <Alert problem={opened.problem} />
        {!mode && <p class="soft">{t.admin.pick}</p>}
        {(mode === 'new' || entry) && (
          <EntryEditor
            key={`${entry?.key} ${entry?.revision}`}
            kind={kind}
            entry={entry}
            warnings={justSaved?.warnings}
            onSaved={onSaved}
          />
        )}
      </div>
    </div>
  );
}

/** A custom emoji or the address of a picture is left out. */
function iconOf({ icon, image }: Definition): string {
  const text = icon ?? image;
  return typeof text === 'string' && !/^(<|http)/.test(text) ? text : '';
}

interface EditorProps {
  readonly kind: Kind;
  readonly entry: Entry | undefined;
  /** Those of the save that brought it here, if one did. */
  readonly warnings: readonly Finding[] | undefined;
  onSaved(saved: Saved): void;
}

function EntryEditor({ kind, entry, warnings, onSaved }: EditorProps): VNode {
  const { section } = kind;
  const t = useTexts();
  const session = useSession();
  const { client, guildPath } = session;
  const retiring = useDeed();
  const lookUp = (name: string): Promise<Entry> => client.get(guildPath(routeOf(kind, 'get')), { name });

  const save = async (draft: Definition): Promise<void> => {
    const replaces = entry && { key: entry.key, revision: entry.revision };
    try {
      const saved = await client.post<{ key: string; warnings: Finding[] }>(guildPath('world/save'), {
        section,
        definition: draft,
        replaces,
      });
      onSaved({ entry: await lookUp(saved.key), warnings: saved.warnings });
    } catch (error) {
      const { status, code, details } = asProblem(error);
      if (code !== 'revision_conflict') throw error;
      const key = String(details['key']);
      throw new Problem(status, code, key === entry?.key ? t.admin.conflict : t.admin.taken(key));
    } finally {
      session.changed();
    }
  };
  const retire = (name: string): void =>
    retiring.run(async () =>
      onSaved({ entry: await client.post(guildPath(routeOf(kind, 'retire')), { name }), warnings: [] }),
    );

  const outcome = (
    <>
      <Alert problem={retiring.problem} />
      {warnings && (
        <p class="done" role="status">
          {entry?.retired ? t.admin.wasRetired : t.admin.saved}
        </p>
      )}
      <Findings kind="warnings" findings={warnings} />
    </>
  );
  return (
    <>
      <h2 class="title">
        {entry?.name ?? t.admin.newOne[section]}{' '}
        {entry && <small class="soft">{t.admin.revision(entry.revision)}</small>}{' '}
        {entry?.retired && <span class="tag">{t.admin.retired}</span>}
      </h2>
      <Editor
        section={section}
        start={entry?.definition ?? kind.blank}
        saveLabel={entry?.retired ? t.admin.restore : t.admin.save}
        outcome={outcome}
        onSave={save}
      >
        {entry && !entry.retired && (
          <button type="button" class="button" onClick={() => retire(entry.key)}>
            {t.admin.retire}
          </button>
        )}
      </Editor>
    </>
  );
}
