import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LogEntry, Step } from '../api/duel';
import { type Texts, useTexts } from '../texts';
import type { Names } from './seats';

function lineOf(entry: LogEntry, names: Names, t: Texts): string | undefined {
  const { log } = t.duel;
  switch (entry.type) {
    case 'leader_placed':
      return log.leader(names[entry.seat], entry.name, entry.cell);
    case 'turn_started':
      return `${t.duel.round(entry.round)} · ${names[entry.seat]}`;
    case 'turn_ended':
      return entry.timedOut ? log.timedOut(names[entry.seat]) : undefined;
    case 'drew':
      return log.drew(names[entry.seat], entry.count);
    case 'reshuffled':
      return log.reshuffled(names[entry.seat]);
    case 'played':
      return log.played(names[entry.seat], entry.name, entry.cell ?? entry.target);
    case 'moved':
      return `${entry.unit.name}: ${entry.unit.cell} → ${entry.to}`;
    case 'attacked':
      return log.attacked(entry.unit.name, entry.defender.name);
    case 'triggered':
    case 'began':
    case 'faded':
      return log[entry.type](entry.name);
    case 'struck':
    case 'damaged':
    case 'healed':
      return log.changed(
        entry.unit.name,
        t.signed(entry.type === 'healed' ? entry.amount : -entry.amount),
        t.stats.health,
        entry.health,
      );
    case 'modified':
    case 'expired':
      return log.changed(
        entry.unit.name,
        t.signed(entry.type === 'modified' ? entry.amount : -entry.amount),
        t.stats[entry.attribute],
        entry.value,
      );
    case 'destroyed':
    case 'died':
      return log[entry.type](entry.unit.name);
    case 'chain_stopped':
      return log.chainStopped;
    case 'ended':
      return entry.winner === null ? t.duel.outcomes.drew : t.duel.wins(names[entry.winner]);
  }
}

export function Chronicle({ steps, names }: { readonly steps: readonly Step[]; readonly names: Names }): VNode {
  const t = useTexts();
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void scroller.current?.scrollTo({ top: scroller.current.scrollHeight }), [steps.at(-1)?.step]);
  return (
    <div class="chronicle card" ref={scroller} role="log" aria-label={t.duel.chronicle} tabIndex={0}>
      {steps.map(({ step, log, omitted }) => (
        <div key={step}>
          {log.map((entry) => {
            const line = lineOf(entry, names, t);
            return line && <p class={`told-${entry.type}`}>{line}</p>;
          })}
          {omitted > 0 && <p>{t.duel.log.omitted(omitted)}</p>}
        </div>
      ))}
    </div>
  );
}
