import type { match } from '@fragua/contracts';
import { PAGE_CHARACTERS, type Work } from '@fragua/kernel';
import { matches, type Played, type Position, positionAfter, type Started } from './match';
import { seenBy } from './sight';

const EVENTS_AT_ONCE = 40;

/** The duel's own events, from the first. They are read a few at a time, as all of them may be very large. */
async function* playedIn(work: Work, id: string): AsyncGenerator<Played> {
  const { version } = await work.load(matches, id);
  for (let read = 0; read < version; read += EVENTS_AT_ONCE) {
    const count = Math.min(EVENTS_AT_ONCE, version - read);
    for (const { event } of (await work.readBackward(matches, id, read + count, count)).toReversed())
      if (event.type === 'DuelStarted' || event.type === 'DuelAdvanced') yield event;
  }
}

/** Folds the match's events again, and shows up to `count` steps after the first `skipped`. No rule runs. */
export async function framesOf(
  work: Work,
  id: string,
  state: Started,
  skipped: number,
  count: number,
): Promise<match.SeenDuel[]> {
  const frames: match.SeenDuel[] = [];
  if (skipped >= state.position.step) return frames;
  let position: Position | undefined;
  let length = 0;
  for await (const event of playedIn(work, id)) {
    const turn = position?.duel.turn;
    position = positionAfter(position && { ...position, recent: [] }, event);
    if (position.duel.turn !== turn) await work.pause();
    if (position.step <= skipped) continue;
    const frame = seenBy(id, { ...state, position }, null);
    length += JSON.stringify(frame).length;
    if (frames.length > 0 && length > PAGE_CHARACTERS) break;
    if (frames.push(frame) === count) break;
  }
  return frames;
}
