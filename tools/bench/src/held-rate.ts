import type { Figures } from './measure';

const RATES = [25, 50, 75, 100, 125, 150, 175, 200, 225, 250, 275, 300, 350, 400, 450, 500, 600, 700, 800, 1000];
const FIRST_RATE = 100;
/** Cold code takes up to twice the processor, which would end the climb below a rate that holds. */
const WARM_UP_SECONDS = 120;
const STEP_SECONDS = 15;
const P99_LIMIT = 250;
/** How long a rate must hold to count. */
export const HOLD_MINUTES = 10;

export interface Attempt {
  readonly rate: number;
  /** Each minute, up to the first that missed. */
  readonly minutes: Figures[];
}

export interface HeldRate {
  /** Commands a second: the highest that held in each of ten minutes, 0 if none did, and null if fewer were asked for. */
  readonly rate: number | null;
  /** The short steps, which only choose where holding starts. */
  readonly steps: Record<number, Figures>;
  readonly missed: Attempt[];
  readonly held?: Attempt;
}

export interface Load {
  play(rate: number, seconds: number): Promise<Figures>;
  /** Called after each minute of an attempt, counted from 1. */
  afterMinute(minute: number, figures: Figures): void;
}

function holds({ failures, p99 }: Figures): boolean {
  return failures === 0 && p99 < P99_LIMIT;
}

/** Raises the rate in short steps until two in a row are too much. */
async function climb(load: Load): Promise<{ highest: number; steps: Record<number, Figures> }> {
  await load.play(FIRST_RATE, WARM_UP_SECONDS);
  const steps: Record<number, Figures> = {};
  let [highest, misses] = [FIRST_RATE, 0];
  for (const rate of RATES.filter((each) => each >= FIRST_RATE)) {
    if (holds((steps[rate] = await load.play(rate, STEP_SECONDS)))) [highest, misses] = [rate, 0];
    else if (++misses === 2) break;
  }
  return { highest, steps };
}

/** Steps down from the best short step until a rate holds. Minutes beyond the tenth are played, but not judged. */
export async function heldRate(load: Load, minutes: number): Promise<HeldRate> {
  const { highest, steps } = await climb(load);
  const counted = (rate: number): number | null => (minutes < HOLD_MINUTES ? null : rate);
  const missed: Attempt[] = [];
  for (const rate of RATES.filter((each) => each <= highest).reverse()) {
    // Reactions may still be working off the higher rate, which is not this one's fault.
    await load.play(rate, STEP_SECONDS);
    const attempt: Attempt = { rate, minutes: [] };
    const isHolding = (): boolean => attempt.minutes.slice(0, HOLD_MINUTES).every(holds);
    while (attempt.minutes.length < minutes && isHolding()) {
      const figures = await load.play(rate, 60);
      load.afterMinute(attempt.minutes.push(figures), figures);
    }
    if (isHolding()) return { rate: counted(rate), steps, missed, held: attempt };
    missed.push(attempt);
  }
  return { rate: counted(0), steps, missed };
}
