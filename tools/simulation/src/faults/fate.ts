import { Random } from '@fragua/kernel';
import { createHash } from 'node:crypto';
import { count } from '../checks/records';

/** Each fault, with its highest chance at each opportunity. Those of the last group have theirs once a second. */
const CHANCES = {
  'message dropped': 0.15,
  'message repeated': 0.2,
  'message delayed': 0.2,
  'publication refused': 0.05,
  'publication unconfirmed': 0.05,
  'request lost': 0.02,
  'reply lost': 0.03,
  'request delayed': 0.02,
  'replica overloaded': 0.1,
  'command sent twice': 0.15,

  'crash before commit': 0.01,
  'crash after commit': 0.01,
  'crash after publish': 0.01,
  'crash before acknowledgement': 0.015,
  'database error': 0.004,
  'commit unconfirmed': 0.01,
  'commit lands late': 0.01,
  'slow statement': 0.01,

  'broker wiped': 0.06,
  'database down': 0.02,
  'service down': 0.04,
  'clock jumps ahead': 0.05,
  'clock jumps back': 0.04,
  'clock of one replica drifts': 0.05,
  'everything off for 8 days': 0.03,
  'unreadable message': 0.05,
} as const;

export type Fault = keyof typeof CHANCES;
export const FAULTS = Object.keys(CHANCES) as Fault[];

/** The one source of chance in a run, and the record of all that happened in it. */
export class Fate {
  readonly random: Random;
  readonly struck = new Map<string, number>();
  readonly problems: string[] = [];
  /** While it is calm, no fault strikes. */
  calm = true;
  private readonly chances: ReadonlyMap<Fault, number>;
  private readonly history = createHash('sha256');

  constructor(
    seed: number,
    private readonly trace?: (line: string) => void,
  ) {
    const random = (this.random = new Random(`simulation ${seed}`));
    // Each seed leaves some faults out, as a common fault can hide what a rarer one would show.
    this.chances = new Map(FAULTS.map((fault) => [fault, random.chance(0.7) ? random.next() * CHANCES[fault] : 0]));
  }

  strikes(fault: Fault, where: string = ''): boolean {
    if (this.calm || !this.random.chance(this.chances.get(fault) ?? 0)) return false;
    count(this.struck, fault);
    this.note(`FAULT ${fault} ${where}`);
    return true;
  }

  /** An ordinary delay, in milliseconds. It alone is enough to reorder messages. */
  latency(): number {
    return this.random.int(1, 20);
  }

  /** Of the same form as the runtime's own ids. */
  newId(): string {
    return Array.from({ length: 4 }, () => this.random.int(2 ** 20, 2 ** 25 - 1).toString(32)).join('');
  }

  note(what: string): void {
    const line = `${Math.round(performance.now())} ${what}`;
    this.history.update(line);
    this.trace?.(line);
  }

  report(problem: string): void {
    this.note(`PROBLEM ${problem}`);
    this.problems.push(problem);
  }

  /** Equal for two runs only if every commit, message, reply and fault was the same, and at the same moment. */
  digest(): string {
    return this.history.digest('hex').slice(0, 16);
  }
}
