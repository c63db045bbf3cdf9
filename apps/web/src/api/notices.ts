import { createParser } from 'eventsource-parser';
import { type Change, tellChange } from './changes';
import type { Notice } from './chat';
import { type Client, pause, Problem } from './client';

/** The server sends something every 15 s. A line that is silent for longer is dead, though nothing has closed it. */
const SILENCE_MS = 40_000;

export interface Listener {
  /** Where the stream is to go on. It is asked at each connection. */
  bookmark: string | undefined;
  onNotice(notice: Notice): void;
  /** Not every change has a notice, so on each new connection the state must be read afresh. */
  onConnection(open: boolean): void;
}

async function listen(response: Response, on: Listener): Promise<void> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  const parser = createParser({
    onComment: (comment) => (on.bookmark = /^open (\S+)$/.exec(comment)?.[1] ?? on.bookmark),
    onEvent({ id, event, data }) {
      if (event === 'notice') on.onNotice(JSON.parse(data) as Notice);
      if (event === 'change') tellChange(JSON.parse(data) as Change);
      on.bookmark = id ?? on.bookmark;
    },
  });
  while (reader) {
    const silence = setTimeout(() => void reader.cancel(), SILENCE_MS);
    const chunk = await reader.read().finally(() => clearTimeout(silence));
    if (chunk.done) return;
    parser.feed(chunk.value);
  }
}

/** Listens until the signal ends it. `EventSource` would not do, as it cannot send the token. */
export async function followNotices(client: Client, path: string, on: Listener, signal: AbortSignal): Promise<void> {
  for (let failures = 0; !signal.aborted; await pause(failures++)) {
    try {
      const response = await client.open(path, {
        signal,
        headers: on.bookmark ? { 'last-event-id': on.bookmark } : {},
      });
      failures = 0;
      on.onConnection(true);
      await listen(response, on);
    } catch (error) {
      if (error instanceof Problem && error.code === 'cursor_expired') on.bookmark = undefined;
      else if (!signal.aborted) on.onConnection(false);
    }
  }
}
