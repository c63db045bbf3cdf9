import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../api/client';
import { Alert } from '../parts/alert';
import { useDeed } from '../parts/asking';
import { checkSize, download, FILE_TYPES } from '../parts/files';
import { Icon } from '../parts/icon';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { Findings, type Imported, ImportFailure, importFile } from './importing';
import { SECTIONS } from './sections';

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
      {grant.scope !== 'read' && <Import />}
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
  const bringIn = async (form: HTMLFormElement): Promise<void> => {
    const given = new FormData(form);
    const [chosen, pasted] = [given.get('file'), String(given.get('pasted'))];
    const hasFile = chosen instanceof File && chosen.name !== '';
    setImported(undefined);
    if (hasFile === (pasted.trim() !== '')) throw new Problem(422, 'invalid_input', t.admin.oneSource);
    const file = hasFile ? chosen : new Blob([pasted]);
    checkSize(file, t);
    try {
      setImported(await importFile(session, file));
      form.reset();
    } finally {
      // A browser refuses to read a chosen file again once it has been mended on disk.
      form.querySelectorAll('input').forEach((input) => (input.value = ''));
    }
  };
  return (
    <form
      class="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        importing.run(() => bringIn(form));
      }}
    >
      <h2 class="title">{t.admin.import}</h2>
      <p class="soft">{t.admin.importHelp}</p>
      <label class="field">
        {t.admin.file}
        <input type="file" name="file" accept={FILE_TYPES} />
      </label>
      <label class="field">
        {t.admin.pasted}
        <textarea class="code" name="pasted" rows={6} spellcheck={false} />
      </label>
      <div class="row">
        <button class="button primary" aria-disabled={importing.busy}>
          {t.admin.import}
        </button>
      </div>
      <ImportFailure problem={importing.problem} />
      {imported && <Stored {...imported} />}
    </form>
  );
}

function Stored({ stored, warnings }: Imported): VNode {
  const t = useTexts();
  return (
    <>
      <p class="done" role="status">
        {t.admin.imported}
      </p>
      <table>
        <thead>
          <tr>
            <td />
            {COUNTS.map((count) => (
              <th scope="col">{t.admin.counts[count]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SECTIONS.map((section) => (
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
