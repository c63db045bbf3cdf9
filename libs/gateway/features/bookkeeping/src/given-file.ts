import { MAX_FILE_BYTES } from '@fragua/content';
import { refuse } from '@fragua/contracts';
import type { Attachment, Wording } from '@fragua/gateway/chat';
import { type Answer, done } from '@fragua/kernel';

/** The file that came with a command: attached, or else pasted into the message. */
export async function givenFile(
  { name, args }: Wording<'file'>,
  file: Attachment | undefined,
  pasted: string | undefined,
): Promise<Answer<Uint8Array | string>> {
  if (file)
    return file.size > MAX_FILE_BYTES ? refuse('too_large', { limit: MAX_FILE_BYTES }) : done(await file.read());
  return pasted === undefined ? refuse('missing_argument', { command: name, argument: args.file[0] }) : done(pasted);
}
