import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Problem } from '../api/client';
import { Alert } from '../parts/alert';
import { useDeed } from '../parts/asking';
import { download } from '../parts/files';
import { Icon } from '../parts/icon';
import { useDraft } from '../session/drafts';
import { may, useSession } from '../session/session';
import { useTexts } from '../texts';
import { Difference, type WorldDifference } from './difference';
import { FileSource, takeFile } from './file-source';
import { Findings, type Imported, ImportFailure, importFile } from './importing';
import { useKinds } from './sections';

const COUNTS = ['added', 'updated', 'unchanged'] as const;
/** Past this it is written without indentation, to stay small enough to import again. */
const MAX_READABLE = 4_000_000;

export function World(): VNode {
  const t = useTexts();
  const { client, guild, guildPath, grant } = useSession();
  const exporting = useDeed();
  const sendOut = async (): Promise<void> => {
    const world = await client.get<object>(guildPath('world'));
    const readable = JSON.stringify(world, null, 2);
    download({
      name: `${guild}.json`,
      content: new Blob([readable]).size > MAX_READABLE ? JSON.stringify(world) : readable,
    });
  };
  return (
    <div class="stack narrow">
      {may(grant, 'content') && <Import />}
      <div class="card stack">
        <h2 class="title">{t.admin.export}</h2>
        <p class="soft">{t.admin.exportHelp}</p>
        <Alert problem={exporting.problem} />
        <div class="row">
          <button class="button" aria-disabled={exporting.busy} onClick={() => exporting.run(sendOut)}>
            <Icon name="download" /> {guild}.json
          </button>
        </div>
      </div>
    </div>
  );
}

function Import(): VNode {
  const t = useTexts();
  const session = useSession();
  const importing = useDeed();
  const [imported, setImported] = useState<Imported>();
  const [previewed, setPreviewed] = useState<{ file: Blob; difference: WorldDifference }>();
  const form = useRef<HTMLFormElement>(null);
  const { draft: pasted = '', keep } = useDraft<string>('import');
  // A preview is of the text or the file as it was, so any change ends it, also one that is still on its way.
  const edits = useRef(0);
  const onInput = ({ target }: Event): void => {
    edits.current++;
    setPreviewed(undefined);
    setImported(undefined);
    if (target instanceof HTMLTextAreaElement) keep(target.value || undefined);
  };
  const take = async (): Promise<Blob> => {
    setImported(undefined);
    setPreviewed(undefined);
    const file = form.current && (await takeFile(form.current, t));
    if (!file) throw new Problem(422, 'invalid_input', t.admin.oneSource);
    return file;
  };
  const bringIn = async (file: Blob): Promise<void> => {
    const edit = edits.current;
    setImported(await importFile(session, file));
    setPreviewed(undefined);
    if (edit === edits.current) keep(undefined);
  };
  const preview = async (): Promise<void> => {
    const edit = edits.current;
    const file = await take();
    const difference = await session.client.post<WorldDifference>(session.guildPath('world/diff'), file);
    if (edit === edits.current) setPreviewed({ file, difference });
  };
  return (
    <form
      ref={form}
      class="card stack"
      onInput={onInput}
      onSubmit={(event) => {
        event.preventDefault();
        importing.run(() => take().then(bringIn));
      }}
    >
      <h2 class="title">{t.admin.import}</h2>
      <p class="soft">{t.admin.importHelp}</p>
      <FileSource pasted={pasted} />
      <div class="row">
        <button class="button primary" aria-disabled={importing.busy}>
          {t.admin.import}
        </button>
        <button type="button" class="button" aria-disabled={importing.busy} onClick={() => importing.run(preview)}>
          {t.admin.preview}
        </button>
      </div>
      <ImportFailure problem={importing.problem} />
      {previewed && (
        <>
          <Difference {...previewed.difference} />
          <div class="row">
            <button
              type="button"
              class="button primary"
              aria-disabled={importing.busy}
              onClick={() => importing.run(() => bringIn(previewed.file))}
            >
              {t.admin.importPreviewed}
            </button>
          </div>
        </>
      )}
      {imported && <Stored {...imported} />}
    </form>
  );
}

function Stored({ stored, warnings }: Imported): VNode {
  const kinds = useKinds().filter(({ section }) => COUNTS.some((count) => stored[section][count] > 0));
  const t = useTexts();
  return (
    <>
      <p class="done" role="status">
        {t.admin.imported}
      </p>
      <table class="counts" hidden={kinds.length === 0}>
        <thead>
          <tr>
            <td />
            {COUNTS.map((count) => (
              <th scope="col">{t.admin.counts[count]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {kinds.map(({ section }) => (
            <tr>
              <th scope="row">{t.admin.sections[section]}</th>
              {COUNTS.map((count) => (
                <td>{t.number(stored[section][count])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Findings kind="warnings" findings={warnings} />
    </>
  );
}
