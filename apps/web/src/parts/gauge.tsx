import type { VNode } from 'preact';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly tone: 'health' | 'mana' | 'xp' | 'work';
  /** What is written beside the label. */
  readonly figure: string;
}

export function Gauge({ label, value, max, tone, figure }: Props): VNode {
  const share = Math.min(1, Math.max(0, value / Math.max(1, max)));
  return (
    <div class={`gauge ${tone}`}>
      <span class="gauge-label">{label}</span> <span class="gauge-figure">{figure}</span>
      <span class="track" style={{ '--share': String(share) }} />
    </div>
  );
}
