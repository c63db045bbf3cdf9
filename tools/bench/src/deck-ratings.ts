import type { Random } from '@fragua/kernel';

/** The variance of one game's score, which is nearly all luck. */
const NOISE = 0.55;

interface Belief {
  mean: number;
  variance: number;
}

/** What each thing adds to a game's score, with the doubt about it: a Kalman filter that keeps no covariances. */
export class Ratings<Thing> {
  private readonly beliefs = new Map<Thing, Belief>();

  /** @param spreadOf how far from 0 a thing may be expected to lie, before any game */
  constructor(private readonly spreadOf: (thing: Thing) => number) {}

  mean(thing: Thing): number {
    return this.beliefOf(thing).mean;
  }

  /** A value that the thing may well have. Choosing by these tries what is doubtful as well as what is good. */
  guess(thing: Thing, random: Random): number {
    const { mean, variance } = this.beliefOf(thing);
    const normal = Math.sqrt(-2 * Math.log(1 - random.between(0, 1))) * Math.cos(random.between(0, 2 * Math.PI));
    return mean + Math.sqrt(variance) * normal;
  }

  /** @param terms how many times each thing counted for the score; a rival's count against it */
  learn(terms: readonly (readonly [Thing, number])[], score: number): void {
    const counts = new Map<Belief, number>();
    for (const [thing, times] of terms)
      counts.set(this.beliefOf(thing), (counts.get(this.beliefOf(thing)) ?? 0) + times);
    let [surprise, doubt] = [score, NOISE];
    for (const [{ mean, variance }, times] of counts) {
      surprise -= times * mean;
      doubt += times ** 2 * variance;
    }
    for (const [belief, times] of counts) {
      const gain = (times * belief.variance) / doubt;
      belief.mean += gain * surprise;
      belief.variance *= 1 - gain * times;
    }
  }

  /** Gives back a share of the first doubt, for when what was learnt may hold no longer. */
  loosen(share: number): void {
    for (const [thing, belief] of this.beliefs)
      belief.variance += share * (this.spreadOf(thing) ** 2 - belief.variance);
  }

  private beliefOf(thing: Thing): Belief {
    const belief = this.beliefs.get(thing) ?? { mean: 0, variance: this.spreadOf(thing) ** 2 };
    this.beliefs.set(thing, belief);
    return belief;
  }
}
