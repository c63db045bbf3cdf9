import type { match } from '@fragua/contracts';
import { PAGE_CHARACTERS, type Work } from '@fragua/kernel';
import { matches, type Played, type Position, positionAfter, type Started } from './match';
import { seenBy } from './sight';
import { latest } from './steps';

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

/** The match after each step, with just that step as `recent`. No rule runs. */
async function* positionsIn(work: Work, id: string): AsyncGenerator<Position> {
  let position: Position | undefined;
  for await (const event of playedIn(work, id)) {
    const turn = position?.duel.turn;
    position = positionAfter(position && { ...position, recent: [] }, event);
    if (position.duel.turn !== turn) await work.pause();
    yield position;
  }
}

/** The page of steps that ends just before this one. */
export async function stepsBefore(work: Work, id: string, before: number): Promise<match.Step[]> {
  let steps: match.Step[] = [];
  for await (const { step, recent } of positionsIn(work, id)) {
    if (step >= before) break;
    steps = latest([...steps, ...recent], PAGE_CHARACTERS);
  }
  return steps;
}

/** Shows up to `count` steps after the first `skipped`. */
export async function framesOf(
  work: Work,
  id: string,
  state: Started,
  skipped: number,
  count: number,
): Promise<match.SeenDuel[]> {
  const frames: match.SeenDuel[] = [];
  if (skipped >= state.position.step) return frames;
  let length = 0;
  for await (const position of positionsIn(work, id)) {
    if (position.step <= skipped) continue;
    const frame = seenBy(id, { ...state, position }, null);
    length += JSON.stringify(frame).length;
    if (frames.length > 0 && length > PAGE_CHARACTERS) break;
    if (frames.push(frame) === count) break;
  }
  return frames;
}
