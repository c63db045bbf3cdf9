import type { Notice } from './chat';
import { type Client, pause } from './client';

export interface Listener {
  onNotice(notice: Notice): void;
  /** Nothing is replayed after a gap, so on each new connection the state must be read afresh. */
  onConnection(open: boolean): void;
}

/** The notices in the whole frames of a server-sent stream, and the unfinished rest. */
export function readFrames(text: string): { notices: Notice[]; rest: string } {
  const frames = text.split('\n\n');
  const rest = frames.pop() ?? '';
  const notices = frames.flatMap((frame) => {
    const lines = frame.split('\n');
    const data = lines.find((line) => line.startsWith('data: '));
    return data && lines.includes('event: notice') ? [JSON.parse(data.slice('data: '.length)) as Notice] : [];
  });
  return { notices, rest };
}

/** Listens until the signal ends it. `EventSource` would not do, as it cannot send the token. */
export async function followNotices(client: Client, path: string, on: Listener, signal: AbortSignal): Promise<void> {
  for (let failures = 0; !signal.aborted; await pause(failures++)) {
    try {
      const { body } = await client.open(path, { signal });
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      failures = 0;
      on.onConnection(true);
      let unread = '';
      for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
        const { notices, rest } = readFrames(unread + chunk.value);
        unread = rest;
        for (const notice of notices) on.onNotice(notice);
      }
    } catch {
      if (!signal.aborted) on.onConnection(false);
    }
  }
}
