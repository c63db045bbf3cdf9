import { createParser } from 'eventsource-parser';
import type { Notice } from './chat';
import { type Client, pause, Problem } from './client';

export interface Listener {
  onNotice(notice: Notice): void;
  /** Not every change has a notice, so on each new connection the state must be read afresh. */
  onConnection(open: boolean): void;
}

/** Listens until the signal ends it. `EventSource` would not do, as it cannot send the token. */
export async function followNotices(client: Client, path: string, on: Listener, signal: AbortSignal): Promise<void> {
  let lastId: string | undefined;
  for (let failures = 0; !signal.aborted; await pause(failures++)) {
    try {
      const { body } = await client.open(path, { signal, headers: lastId ? { 'last-event-id': lastId } : {} });
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      failures = 0;
      on.onConnection(true);
      const parser = createParser({
        onComment: (comment) => (lastId = /^open (\S+)$/.exec(comment)?.[1] ?? lastId),
        onEvent({ id, event, data }) {
          lastId = id ?? lastId;
          if (event === 'notice') on.onNotice(JSON.parse(data) as Notice);
        },
      });
      for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read())
        parser.feed(chunk.value);
    } catch (error) {
      if (error instanceof Problem && error.code === 'cursor_expired') lastId = undefined;
      if (!signal.aborted) on.onConnection(false);
    }
  }
}
