import type { TextFile } from '../api/chat';
import { Problem } from '../api/client';
import type { Texts } from '../texts';

export const FILE_TYPES = '.json,.jsonc,.yaml,.yml,.csv,.tsv,.txt,.md';
const MAX_FILE_MB = 5;

export function checkSize(file: Blob, t: Texts): void {
  if (file.size > MAX_FILE_MB * 1024 * 1024) throw new Problem(413, 'too_large', t.fileTooLarge(MAX_FILE_MB));
}

/** Notepad saves UTF-16, and older editors Windows-1252; `File.text` would turn either into nonsense. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export async function readTextFile(file: File, t: Texts): Promise<TextFile> {
  checkSize(file, t);
  return { name: file.name, content: decodeText(new Uint8Array(await file.arrayBuffer())) };
}

export function download({ name, content }: TextFile): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
