import { MAX_FILE_BYTES } from '@fragua/content';
import type { Attachment } from '@fragua/gateway/chat';
import { SECOND } from '@fragua/kernel';
import type { APIAttachment } from 'discord.js';

const TIMEOUT = 30 * SECOND;

/** A member's file could not be had. Nothing was run. */
export class UploadFailure extends Error {
  constructor(readonly tooLarge: boolean) {
    super(tooLarge ? 'the attachment is too large' : 'the attachment could not be downloaded');
  }
}

async function download(url: string): Promise<Uint8Array> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT) });
  if (!response.ok || !response.body) throw new UploadFailure(false);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new UploadFailure(true);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Downloads when first read, which is within the request, as Discord's links expire. */
export function attachmentOf({ filename: name, size, url }: APIAttachment): Attachment {
  let bytes: Promise<Uint8Array> | undefined;
  return {
    name,
    size,
    read: () =>
      (bytes ??= (size > MAX_FILE_BYTES ? Promise.reject(new UploadFailure(true)) : download(url)).catch(
        (error: unknown) => {
          throw error instanceof UploadFailure ? error : new UploadFailure(false);
        },
      )),
  };
}
