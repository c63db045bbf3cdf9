import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Alert } from '../../parts/alert';
import { Dialog } from '../../parts/dialog';
import { type Ordering, useOrdering } from '../../parts/ordering';
import { useTexts } from '../../texts';
import { useZone } from './zone';

const MAX_REASON = 200;
export const MAX_NAME = 100;

interface HeadProps {
  readonly title: string;
  readonly help: string;
  /** For a desk whose dates are not the guild's. */
  readonly zone?: string;
  readonly children?: ComponentChildren;
}

export function DeskHead({ title, help, zone, children }: HeadProps): VNode {
  const t = useTexts();
  const own = useZone();
  return (
    <div class="card stack">
      <h2 class="title">{title}</h2>
      <p class="soft">
        {help} {t.staff.inZone(zone ?? own)}
      </p>
      {children}
    </div>
  );
}

export interface LineProps {
  readonly type?: 'date' | 'time';
  readonly inputMode?: 'numeric' | 'decimal';
  readonly required?: boolean;
  readonly maxLength?: number;
  readonly placeholder?: string;
  readonly pattern?: string;
  readonly title?: string;
  readonly label: string;
  readonly value: string;
  readonly note?: ComponentChildren;
  readonly fault?: string;
  onValue(value: string): void;
}

/** One input, with its label above it and its hint or its fault below. */
export function Line({ label, note, fault, onValue, type, ...input }: LineProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...input}
        {...(type ? { type } : { type: 'text' as const })}
        id={id}
        autocomplete="off"
        aria-invalid={fault !== undefined}
        aria-describedby={`${id}-note`}
        onInput={({ currentTarget }) => onValue(currentTarget.value)}
      />
      <p id={`${id}-note`} class={`aside ${fault === undefined ? 'soft' : 'loss'}`} aria-live="polite">
        {fault ?? note}
      </p>
    </div>
  );
}

export function Reason({ note, ...line }: Pick<LineProps, 'value' | 'onValue' | 'note'>): VNode {
  const { staff } = useTexts();
  return <Line {...line} label={staff.reason} maxLength={MAX_REASON} note={note ?? staff.reasonNote} />;
}

interface SegmentsProps<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T;
  nameOf(option: NoInfer<T>): string;
  onValue(option: NoInfer<T>): void;
}

export function Segments<T>({ label, options, value, nameOf, onValue }: SegmentsProps<T>): VNode {
  return (
    <div class="segments" role="group" aria-label={label}>
      {options.map((option) => (
        <button type="button" aria-pressed={option === value} onClick={() => onValue(option)}>
          {nameOf(option)}
        </button>
      ))}
    </div>
  );
}

/** The usual periods, and a box for any other up to the longest of them. */
export function Period(props: Pick<SegmentsProps<number>, 'options' | 'value' | 'onValue'>): VNode {
  const { staff } = useTexts();
  const { options, value, onValue } = props;
  return (
    <>
      <Segments {...props} label={staff.period} nameOf={staff.days} />
      <input
        key={options.includes(value) && value}
        class="other-days"
        type="number"
        min={1}
        max={Math.max(...options)}
        aria-label={staff.otherDays}
        placeholder={staff.otherDays}
        onChange={({ currentTarget: box }) => box.reportValidity() && box.value !== '' && onValue(box.valueAsNumber)}
      />
    </>
  );
}

export function Done({ text }: { readonly text: string | undefined }): VNode | null {
  return text === undefined ? null : (
    <p class="done" role="status">
      {text}
    </p>
  );
}

export function Progress({ ordering }: { readonly ordering: Ordering }): VNode {
  const { staff } = useTexts();
  return ordering.pending ? (
    <p class="findings" role="status">
      {staff.underWay}
    </p>
  ) : (
    <Alert problem={ordering.problem} />
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly verb: string;
  readonly tone?: 'danger' | 'primary';
  readonly disabled?: boolean;
  /** Left out, no reason is asked for. */
  readonly reasonNote?: string;
  readonly children?: ComponentChildren;
  /** It closes once this is done, and stays open with the refusal if it is not. */
  act(post: Ordering['post'], reason: string | undefined): Promise<unknown>;
  onClose(): void;
}

export function Confirm(props: ConfirmProps): VNode {
  const { title, verb, tone = 'danger', disabled, reasonNote, children, act, onClose } = props;
  const { staff } = useTexts();
  const ordering = useOrdering();
  const [reason, setReason] = useState('');
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    ordering.run(() => act(ordering.post, reason.trim() || undefined).then(onClose));
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack staff" onSubmit={onSubmit}>
        {children}
        {reasonNote !== undefined && <Reason value={reason} note={reasonNote} onValue={setReason} />}
        <Progress ordering={ordering} />
        <div class="row">
          <button type="button" class="button" onClick={onClose}>
            {ordering.busy ? staff.leaveRunning : staff.cancel}
          </button>
          <button class={`button ${tone}`} disabled={disabled} aria-disabled={ordering.busy}>
            {verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
