import type { Attachment, TextFile } from '../api/chat';
import { Problem } from '../api/client';
import type { Texts } from '../texts';

export const FILE_TYPES = '.json,.jsonc,.yaml,.yml,.csv,.tsv,.txt,.md';
const MAX_FILE_MB = 5;

export function checkSize(file: Blob, t: Texts): void {
  if (file.size > MAX_FILE_MB * 1024 * 1024) throw new Problem(413, 'too_large', t.fileTooLarge(MAX_FILE_MB));
}

export async function readAttachment(file: File, t: Texts): Promise<Attachment> {
  checkSize(file, t);
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return { name: file.name, base64: btoa(bytes.join('')) };
}

export function download({ name, content }: TextFile): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
