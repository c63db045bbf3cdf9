import type { VNode } from 'preact';
import { Problem } from '../api/client';
import { checkSize, FILE_TYPES } from '../parts/files';
import { type Texts, useTexts } from '../texts';

/** The inputs by which a form takes a world file, chosen or pasted. */
export function FileSource({ pasted }: { readonly pasted?: string }): VNode {
  const t = useTexts();
  return (
    <>
      <label class="field">
        {t.admin.file}
        <input type="file" name="file" accept={FILE_TYPES} />
      </label>
      <label class="field">
        {t.admin.pasted}
        <textarea class="code" name="pasted" value={pasted} rows={6} spellcheck={false} />
      </label>
    </>
  );
}

/** A copy of what those inputs hold, if anything, which no later change on disk reaches. */
export async function takeFile(form: HTMLFormElement, t: Texts): Promise<Blob | undefined> {
  const given = new FormData(form);
  const [chosen, pasted] = [given.get('file'), String(given.get('pasted'))];
  const hasText = pasted.trim() !== '';
  const hasFile = chosen instanceof File && chosen.name !== '';
  if (hasFile && hasText) throw new Problem(422, 'invalid_input', t.admin.oneSource);
  if (!hasFile && !hasText) return undefined;
  try {
    const file = hasFile ? chosen : new Blob([pasted]);
    checkSize(file, t);
    return new Blob([await file.arrayBuffer()]);
  } finally {
    // A browser refuses to read a chosen file again once it has been mended on disk.
    form.querySelectorAll<HTMLInputElement>('input[type=file]').forEach((input) => (input.value = ''));
  }
}
