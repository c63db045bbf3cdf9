import { DAY } from '../check/pursuits';

export const SECONDS_PER_COMMAND = 3;

/** One player's time, in seconds: what they have played, and what has passed in the world. Day 1 is a Monday. */
export class Calendar {
  played = 0;
  now = 0;
  /** 0 before the first. */
  day = 0;

  /** @param session the seconds played at the start of each day */
  constructor(private readonly session: number) {}

  /** What an action overruns is taken off the next session. */
  get leftToday(): number {
    return this.day * this.session - this.played;
  }

  pass(seconds: number): void {
    this.played += seconds;
    this.now += seconds;
  }

  /** @returns the seconds spent away */
  nextDay(): number {
    const away = this.day === 0 ? 0 : DAY - this.session;
    this.day++;
    this.now += away;
    return away;
  }

  /** How much will have been played when the player first sees the world at so many seconds from now. */
  playedAfter(seconds: number): number {
    const at = this.now + seconds;
    const days = Math.floor(at / DAY);
    return Math.max(this.played, days * this.session + Math.min(at - days * DAY, this.session + 1));
  }
}
