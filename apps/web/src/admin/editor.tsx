import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Alert } from '../parts/alert';
import { useDeed, useReading } from '../parts/asking';
import { may, useSession } from '../session/session';
import { useTexts } from '../texts';
import { Fields, parseTyped } from './fields';
import { findingsOf, ImportFailure } from './importing';
import { isDefinition, readFields } from './schema';
import type { Definition, Section } from './sections';

/** The settings that say who holds a right. */
const RIGHT_SETTINGS = ['staffRole', 'contentRole', 'moneyRole'];

interface Props {
  readonly section: Section | 'settings';
  readonly start: Definition;
  readonly saveLabel: string;
  /** What came of the last save, and more buttons. */
  readonly outcome?: ComponentChildren;
  readonly children?: ComponentChildren;
  onSave(draft: Definition): Promise<void>;
}

/** One definition, as a form or as JSON. A refusal leaves all that was typed in place. */
export function Editor({ section, start, saveLabel, outcome, children, onSave }: Props): VNode {
  const t = useTexts();
  const { client, grant } = useSession();
  const { data: fields, problem } = useReading(() => readFields(client, section), section);
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState(start);
  const [asJson, setAsJson] = useState(false);
  const saving = useDeed();
  const readOnly = !may(grant, 'content');
  const faults = findingsOf(saving.problem).errors?.map(({ path }) => path) ?? [];

  const change = (json: boolean): void => {
    const unreadable = [...(form.current?.querySelectorAll('textarea') ?? [])].find(
      ({ validity }) => validity.customError,
    );
    if (unreadable) unreadable.reportValidity();
    else setAsJson(json);
  };
  const typeJson = (input: HTMLTextAreaElement): void => {
    const typed = parseTyped(input, t);
    if (isDefinition(typed)) setDraft(typed);
    else if (!input.validity.customError) input.setCustomValidity(t.admin.notJson('{ … }'));
  };
  return (
    <form
      ref={form}
      class="stack editor"
      onSubmit={(event) => {
        event.preventDefault();
        saving.run(() => onSave(draft));
      }}
    >
      <div class="segments">
        <button type="button" aria-pressed={!asJson} onClick={() => change(false)}>
          {t.admin.form}
        </button>
        <button type="button" aria-pressed={asJson} onClick={() => change(true)}>
          JSON
        </button>
      </div>
      <Alert problem={problem} />
      <fieldset class="bare" disabled={readOnly}>
        {asJson ? (
          <textarea
            class="code"
            aria-label="JSON"
            rows={22}
            spellcheck={false}
            defaultValue={JSON.stringify(draft, null, 2)}
            onInput={(event) => typeJson(event.currentTarget)}
          />
        ) : (
          fields && (
            <Fields
              fields={
                section === 'settings' && !may(grant, 'manage')
                  ? fields.filter(({ name }) => !RIGHT_SETTINGS.includes(name))
                  : fields
              }
              values={draft}
              path={section === 'settings' ? section : `${section}[0]`}
              faults={faults}
              onChange={setDraft}
            />
          )
        )}
      </fieldset>
      {!readOnly && (
        <div class="editor-foot stack">
          <ImportFailure problem={saving.problem} />
          {!saving.problem && !saving.busy && outcome}
          <div class="row">
            <button class="button primary" aria-disabled={saving.busy}>
              {saveLabel}
            </button>
            {children}
          </div>
        </div>
      )}
    </form>
  );
}
