import type { Cell, LogEntry, Seat, Step } from '../api/duel';
import type { Texts } from '../texts';

export interface Line {
  readonly type: LogEntry['type'];
  readonly text: string;
}

/** One step's log, in lines that each say whose unit, on which cell, and what caused it. */
export function linesOf({ log: entries, omitted }: Step, names: readonly [string, string], t: Texts): Line[] {
  const { log } = t.duel;
  const owned = ({ seat, name }: { seat: Seat; name: string }): string => `${name} (${names[seat]})`;
  const placed = ({ seat, name, cell }: { seat: Seat; name: string; cell: Cell }): string =>
    `${name} (${names[seat]}, ${cell})`;
  let effect: string | undefined;
  let attacker: string | undefined;
  const lastHurtBy = new Map<number, string | undefined>();
  // Where a log has lost its middle, a cause may be among what is missing.
  const because = (cause: string | undefined): string => (cause && omitted === 0 ? log.because(cause) : '');

  function textOf(entry: LogEntry): string | undefined {
    switch (entry.type) {
      case 'leader_placed':
        return log.leader(names[entry.seat], entry.name, entry.cell);
      case 'turn_started':
        effect = undefined;
        return `${t.duel.round(entry.round)} · ${names[entry.seat]}`;
      case 'turn_ended':
        return entry.timedOut ? log.timedOut(names[entry.seat]) : undefined;
      case 'drew':
        return log.drew(names[entry.seat], entry.count) + because(effect);
      case 'reshuffled':
        return log.reshuffled(names[entry.seat]);
      case 'played':
        return log.played(names[entry.seat], entry.name, entry.cell, entry.target);
      case 'moved':
        return `${owned(entry.unit)}: ${entry.unit.cell} → ${entry.to}`;
      case 'attacked':
        attacker = log.attackOf(entry.unit.name);
        return log.attacked(placed(entry.unit), placed(entry.defender));
      case 'triggered':
        effect = entry.name;
        return log.triggered(owned(entry), log.triggers[entry.trigger]);
      case 'began':
      case 'faded':
        return log[entry.type](owned(entry));
      case 'struck':
      case 'damaged': {
        const cause = entry.type === 'struck' ? attacker : effect;
        lastHurtBy.set(entry.unit.id, cause);
        return log.damaged(placed(entry.unit), entry.amount, because(cause), entry.health);
      }
      case 'healed':
        return log.healed(placed(entry.unit), entry.amount, because(effect), entry.health);
      case 'modified':
        lastHurtBy.set(entry.unit.id, effect);
        return log.modified(
          placed(entry.unit),
          log.change(t.signed(entry.amount), entry.attribute),
          because(effect),
          entry.value,
        );
      case 'expired':
        return log.expired(placed(entry.unit), log.change(t.signed(entry.amount), entry.attribute), entry.value);
      case 'destroyed':
        lastHurtBy.set(entry.unit.id, effect);
        return log.destroyed(placed(entry.unit)) + because(effect);
      case 'died':
        return log.died(placed(entry.unit)) + because(lastHurtBy.get(entry.unit.id));
      case 'chain_stopped':
        return log.chainStopped;
      case 'ended':
        return `${entry.winner === null ? t.duel.outcomes.drew : t.duel.wins(names[entry.winner])}. ${t.duel.reasons[entry.reason]}`;
    }
  }

  return entries.flatMap((entry) => {
    const text = textOf(entry);
    return text ? [{ type: entry.type, text }] : [];
  });
}

/** Two runs of steps as one. If a gap lies between them, the later run alone. */
export function joined(one: readonly Step[], other: readonly Step[]): readonly Step[] {
  const all = [...new Map([...one, ...other].map((step) => [step.step, step])).values()].sort(
    (a, b) => a.step - b.step,
  );
  return all.slice(
    Math.max(
      0,
      all.findLastIndex(({ step }, place) => all[place - 1]?.step !== step - 1),
    ),
  );
}
