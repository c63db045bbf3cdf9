import type { FormGroup, FormSection } from '@fragua/contracts';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Problem } from '../api/client';
import { Alert } from '../parts/alert';
import { useDeed, useReading } from '../parts/asking';
import { useSettled } from '../parts/time';
import { useDraft } from '../session/drafts';
import { may, useSession } from '../session/session';
import { useTexts } from '../texts';
import { type Editing, EditingContext } from './form/context';
import { Groups } from './form/fields';
import { keyFrom } from './form/notation';
import { pathOf, placesOf, refitted, valueOf, written } from './form/places';
import { type Placed, placed, type Read, typedOf } from './form/reading';
import { Review } from './form/review';
import { isDefinition, isEmpty, isSame, merged, objectOf, pathText } from './form/values';
import { labelOf } from './form/words';
import { type Finding, findingsOf } from './importing';
import type { Definition } from './sections';

const READ_AFTER_MS = 250;
/** The check reads the whole world, so it waits for a longer pause. */
const CHECK_AFTER_MS = 600;

interface Draft {
  readonly definition: Definition;
  /** What the edit started from. */
  readonly base: Definition;
  readonly revision?: number;
  /** What the JSON tab holds, which may not be JSON yet. */
  readonly json?: string;
}

interface Props {
  readonly section: FormSection;
  readonly groups: readonly FormGroup[];
  /** Of its draft. Another name needs another `key`. */
  readonly name: string;
  readonly start: Definition;
  /** None for a new entry, and for the settings. */
  readonly revision?: number;
  /** What came of the last save. It goes with the next edit. */
  readonly outcome?: ComponentChildren;
  /** More buttons. */
  readonly children?: ComponentChildren;
  /** What the button says, and what one should know before pressing it. */
  saving(read: Read | undefined): { readonly label: string; readonly notice?: string };
  /** The world file that saving amounts to; none if it changes nothing. */
  fileOf(read: Read): object | undefined;
  onSave(read: Read, revision: number | undefined): Promise<void>;
}

function parsed(json: string): { definition: Definition } | { fault: string } {
  try {
    const value: unknown = JSON.parse(json);
    return isDefinition(value) ? { definition: value } : { fault: '{ … }' };
  } catch (error) {
    return { fault: error instanceof Error ? error.message : '' };
  }
}

/** One definition, as a form or as JSON. A refusal leaves all that was typed in place. */
export function Editor({ section, groups, name, start, revision, outcome, children, ...acts }: Props): VNode {
  const t = useTexts();
  const { client, grant, guildPath } = useSession();
  const { draft, isRestored, keep } = useDraft<Draft>(`${section}.${name}`);
  const form = useRef<HTMLFormElement>(null);
  const setAside = useRef(new Map<string, unknown>());
  const [asJson, setAsJson] = useState(draft?.json !== undefined);
  const [attempt, setAttempt] = useState<{ draft: Draft | undefined; language: string }>();
  const saving = useDeed();
  const readOnly = !may(grant, 'content');

  // Settings have no revision: each is saved on its own, so what was changed here is laid over what they are now.
  const isStale = draft !== undefined && revision !== undefined && !isSame(draft.base, start);
  const rebased = (own: Draft): Definition => objectOf(merged(own.base, own.definition, start));
  const entry = draft ? (section === 'settings' ? rebased(draft) : draft.definition) : start;
  const replace = (definition: Definition, json?: string): void =>
    keep({ ...(isStale ? draft : { base: start, revision }), definition, json });
  const typedJson = draft?.json === undefined ? undefined : parsed(draft.json);
  const jsonFault = typedJson && 'fault' in typedJson ? t.admin.notJson(typedJson.fault) : undefined;

  const readNow = async (): Promise<NonNullable<Editing['last']>> => {
    const typed = typedOf(section, groups, entry);
    return { typed, read: await client.post<Read>(guildPath('world/read'), typed) };
  };
  const settled = useSettled(JSON.stringify(entry), READ_AFTER_MS);
  const reading = useReading(
    async () => (may(grant, 'either') ? readNow() : undefined),
    name,
    `${t.language} ${settled}`,
  );
  const last = reading.data;
  const current = last && isSame(last.typed.definition, entry) ? last.read : undefined;
  const isChanged = draft !== undefined || (revision === undefined && section !== 'settings');
  const file = isChanged && current?.errors.length === 0 ? JSON.stringify(acts.fileOf(current)) : undefined;
  const toCheck = useSettled(file, CHECK_AFTER_MS);
  const check = useReading(
    async () =>
      toCheck === undefined
        ? undefined
        : client.post<{ warnings: Finding[] }>(guildPath('world/check'), new Blob([toCheck])),
    `${t.language} ${toCheck}`,
  );
  const checked = toCheck === file ? check : {};

  const places = placesOf(groups, entry);
  const atFields = (findings: readonly Finding[]): Placed[] =>
    placed(findings, section, places, ({ field }) => t.forms.quoted(labelOf(t, field)));
  const problem = attempt?.draft === draft && attempt?.language === t.language ? saving.problem : undefined;
  const refused = findingsOf(problem).errors;
  const isFilled = ({ at }: Placed): boolean =>
    at === undefined || places.some((place) => pathText(pathOf(place)) === at && !isEmpty(valueOf(entry, place)));
  // What is still empty is no fault until one has tried to save.
  const errors = atFields(refused ?? findingsOf(checked.problem).errors ?? last?.read.errors ?? []).filter(
    (error) => attempt !== undefined || isFilled(error),
  );
  const warnings = checked.data && atFields(checked.data.warnings);
  useEffect(() => {
    const first = refused && form.current?.querySelector('[aria-invalid="true"], .fault');
    if (first instanceof HTMLElement) first.focus();
    first?.scrollIntoView({ block: 'center' });
  }, [saving.problem]);

  const editing: Editing = {
    entry,
    last,
    errors,
    warnings: warnings ?? [],
    replace,
    write(place, value) {
      const changed = written(entry, place, value);
      if (place.field.is === 'list') setAside.current.clear();
      const namesIt =
        revision === undefined &&
        pathText(pathOf(place)) === 'name' &&
        groups[0]?.fields.some((field) => field.name === 'key');
      if (place.field.is === 'choice') replace(refitted(groups, entry, changed, setAside.current));
      else if (namesIt && (entry['key'] ?? '') === keyFrom(entry['name'])) replace({ ...changed, key: keyFrom(value) });
      else replace(changed);
    },
  };
  const save = async (): Promise<void> => {
    setAttempt({ draft, language: t.language });
    if (jsonFault) throw new Problem(422, 'invalid_json', jsonFault);
    const { read } = await readNow();
    if (read.errors.length > 0) throw new Problem(422, 'invalid_world', '', { errors: read.errors });
    await acts.onSave(read, isStale ? draft.revision : revision);
    keep(undefined);
    setAttempt(undefined);
  };
  const discard = (
    <button
      type="button"
      class="button"
      onClick={() => {
        keep(undefined);
        setAttempt(undefined);
        setAside.current.clear();
      }}
    >
      {t.forms.discard}
    </button>
  );
  const { label, notice } = acts.saving(last?.read);
  const isOvertaken = isStale && !isSame(current?.normal, start);
  const listed = errors.filter(({ at }) => asJson || at === undefined);
  return (
    <form
      ref={form}
      class="stack editor"
      onSubmit={(event) => {
        event.preventDefault();
        saving.run(save);
      }}
    >
      <div class="segments">
        <button
          type="button"
          aria-pressed={!asJson}
          disabled={jsonFault !== undefined}
          onClick={() => setAsJson(false)}
        >
          {t.admin.form}
        </button>
        <button type="button" aria-pressed={asJson} onClick={() => setAsJson(true)}>
          JSON
        </button>
      </div>
      {readOnly && <p class="notice">{t.forms.readOnly}</p>}
      {isRestored && (
        <p class="notice" role="status">
          {t.forms.restored}
        </p>
      )}
      <fieldset class="bare" disabled={readOnly || saving.busy}>
        {asJson ? (
          <textarea
            class="code"
            aria-label="JSON"
            aria-invalid={jsonFault !== undefined}
            rows={22}
            spellcheck={false}
            value={draft?.json ?? JSON.stringify(current?.definition ?? entry, null, 2)}
            onInput={({ currentTarget: { value: json } }) => {
              const read = parsed(json);
              replace('definition' in read ? read.definition : entry, json);
            }}
          />
        ) : (
          <EditingContext.Provider value={editing}>
            <Groups groups={groups} row={[]} allOpen={section === 'settings'} />
          </EditingContext.Provider>
        )}
      </fieldset>
      {!readOnly && isChanged && (
        <Review
          file={file}
          warnings={warnings}
          problem={reading.problem ?? (findingsOf(checked.problem).errors ? undefined : checked.problem)}
        />
      )}
      {!readOnly && (
        <div class="editor-foot stack">
          {isOvertaken && (
            <div class="notice row" role="alert">
              <span class="grow">{t.forms.overtaken}</span>
              <button
                type="button"
                class="button"
                onClick={() => keep({ definition: rebased(draft), base: start, revision })}
              >
                {t.forms.rebase}
              </button>
            </div>
          )}
          {jsonFault && <p class="alert">{jsonFault}</p>}
          {(refused || listed.length > 0) && (
            <div class="findings errors" role="alert">
              <strong>{t.admin.errors(errors.length)}</strong>
              <ul>
                {listed.map(({ path, message }) => (
                  <li>
                    {path && <code>{path}</code>} {message}
                  </li>
                ))}
              </ul>
            </div>
          )}
          {!refused && !isOvertaken && !jsonFault && <Alert problem={problem} />}
          {notice && (
            <p class="notice" role="status">
              {notice}
            </p>
          )}
          {!draft && !problem && !saving.busy && outcome}
          <div class="row">
            <button class="button primary" aria-disabled={saving.busy}>
              {label}
            </button>
            {draft ? discard : children}
            {warnings && warnings.length > 0 && (
              <button
                type="button"
                class="button caution"
                onClick={() => form.current?.querySelector('.review')?.scrollIntoView({ block: 'center' })}
              >
                {t.admin.warnings(warnings.length)}
              </button>
            )}
          </div>
        </div>
      )}
    </form>
  );
}
