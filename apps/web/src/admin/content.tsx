import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fold } from '../chat/suggestions';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { may, useSession } from '../session/session';
import { go, hrefOf } from '../shell/place';
import { useTexts } from '../texts';
import { bringIntoView } from './desk-list';
import { EntryEditor, type Saved } from './entry-editor';
import { useBench, useEntries } from './form/context';
import { copyOf } from './form/copy';
import { useTitles } from './form/names';
import { Findings } from './importing';
import { type Entry, type Kind, routeOf } from './sections';
import { Retirement, Uses } from './uses';

const MAX_LISTED = 200;

interface Outcome extends Saved {
  /** The entry that was open, if this one was saved under another key. */
  readonly original?: Entry;
}

/** `place` is empty for the list alone, `new`, or `entry` or `copy` and a key. */
export function Content({ kind, place: [mode, key] }: { kind: Kind; place: readonly string[] }): VNode {
  const { section } = kind;
  const t = useTexts();
  const bench = useBench();
  const { client, guildPath, grant } = useSession();
  const [search, setSearch] = useState('');
  const [outcome, setOutcome] = useState<Outcome>();
  const { data: entries, problem } = useEntries(kind.name);
  const [listedAs, titleOf] = [useTitles(kind.name), useTitles(kind.name, ({ name }) => name)];
  const found = entries?.filter((entry) => fold(`${entry.key} ${titleOf(entry)}`).includes(fold(search.trim())));
  const opened = useReading(
    async () => (key === undefined ? undefined : client.get<Entry>(guildPath(routeOf(kind, 'get')), { name: key })),
    `${mode} ${key}`,
    bench.version,
  );
  const saved = mode === 'entry' && outcome?.entry.key === key ? outcome : undefined;
  const entry = saved && saved.entry.revision >= (opened.data?.revision ?? 0) ? saved.entry : opened.data;
  useEffect(() => {
    if (!saved) setOutcome(undefined);
  }, [mode, key]);
  const onSaved = (done: Saved): void => {
    setOutcome({ ...done, original: mode === 'entry' && entry?.key !== done.entry.key ? entry : undefined });
    go('admin', section, 'entry', done.entry.key);
  };
  const copied = mode === 'copy' && entry && entries ? copyOf(kind, bench.forms[section], entry, entries) : undefined;

  return (
    <div class={`browser ${mode ? 'opened' : ''}`}>
      <div class="card stack browser-list">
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
        <Alert problem={problem} onRetry={bench.refresh} />
        {found?.length === 0 && <p class="soft">{search.trim() ? t.admin.noMatch : t.admin.noneYet}</p>}
        {entries?.length === 0 && <p class="about">{t.admin.about[section]}</p>}
        <ul class="entries">
          {found?.slice(0, MAX_LISTED).map((one) => (
            <li key={one.key} ref={mode === 'entry' && one.key === key ? bringIntoView : undefined}>
              <a href={hrefOf('admin', section, 'entry', one.key)} aria-current={mode === 'entry' && one.key === key}>
                <span class="grow">
                  {listedAs(one)} {titleOf(one) !== one.key && <small class="soft">{one.key}</small>}
                </span>
                {one.retired && <span class="tag">{t.admin.retired}</span>}
              </a>
            </li>
          ))}
        </ul>
        {found && found.length > MAX_LISTED && <p class="soft">{t.admin.more(found.length - MAX_LISTED)}</p>}
      </div>
      <div class="card stack browser-detail" key={`${mode} ${key}`}>
        <a class="back" href={hrefOf('admin', section)}>
          ‹ {t.admin.sections[section]}
        </a>
        <Alert problem={opened.problem} onRetry={bench.refresh} />
        {!mode && (
          <>
            <h2 class="title">{t.admin.sections[section]}</h2>
            <p>{t.admin.about[section]}</p>
            {entries && entries.length > 0 && <p class="soft">{t.admin.pick}</p>}
          </>
        )}
        {(mode === 'new' || copied) && (
          <>
            <h2 class="title">{copied && entry ? t.forms.copyOf(titleOf(entry)) : t.admin.newOne[section]}</h2>
            <EntryEditor
              kind={kind}
              name={copied ? `copy.${key}` : 'new'}
              start={copied ?? kind.blank}
              onSaved={onSaved}
            />
          </>
        )}
        {mode === 'entry' && entry && (
          <Opened
            kind={kind}
            entry={entry}
            title={titleOf(entry)}
            saved={saved?.entry === entry ? saved : undefined}
            onSaved={onSaved}
          />
        )}
      </div>
    </div>
  );
}

interface OpenedProps {
  readonly kind: Kind;
  readonly entry: Entry;
  readonly title: string;
  /** The save that made this revision, if it was made here. */
  readonly saved: Outcome | undefined;
  onSaved(saved: Saved): void;
}

function Opened({ kind, entry, title, saved, onSaved }: OpenedProps): VNode {
  const t = useTexts();
  const bench = useBench();
  const session = useSession();
  const [isRetiring, setRetiring] = useState(false);
  const onRetired = (retired: Entry): void => {
    setRetiring(false);
    onSaved({ entry: retired, warnings: [] });
    bench.refresh();
    session.changed();
  };
  const outcome = saved && (
    <>
      <p class="done" role="status">
        {entry.retired ? t.admin.wasRetired : t.admin.saved}{' '}
        {saved.original && (
          <a href={hrefOf('admin', kind.section, 'entry', saved.original.key)}>
            {t.forms.originalStays(saved.original.key)}
          </a>
        )}
      </p>
      <Findings kind="warnings" findings={saved.warnings.map(({ message }) => ({ path: '', message }))} />
    </>
  );
  return (
    <>
      <h2 class="title">
        {title} <small class="soft">{t.admin.revision(entry.revision)}</small>{' '}
        {entry.retired && <span class="tag">{t.admin.retired}</span>}
      </h2>
      <Uses kind={kind} entry={entry} />
      <EntryEditor
        kind={kind}
        name={`entry.${entry.key}`}
        entry={entry}
        start={entry.definition}
        outcome={outcome}
        onSaved={onSaved}
      >
        <a class="button" href={hrefOf('admin', kind.section, 'copy', entry.key)}>
          {t.forms.duplicate}
        </a>
        {!entry.retired && (
          <button type="button" class="button" onClick={() => setRetiring(true)}>
            {t.admin.retire}
          </button>
        )}
      </EntryEditor>
      {isRetiring && (
        <Retirement kind={kind} entry={entry} title={title} onRetired={onRetired} onClose={() => setRetiring(false)} />
      )}
    </>
  );
}
