import { type Aggregate, type Decision, type DomainEvent, type Refusal, replay } from '@fragua/kernel';

export interface Then<E> {
  /** Each event holds at least these fields. */
  thenEvents(...events: Partial<E>[]): void;
  thenRefused(code: string, details?: Refusal['details']): void;
}

/** A rule's test, with no store or bus: given these events, when it decides, then. */
export function given<S, E extends DomainEvent>(
  aggregate: Aggregate<S, E>,
  ...past: E[]
): { when(decide: (state: S) => Decision<E>): Then<E> } {
  return {
    when(decide) {
      const decision = decide(replay(aggregate, past));
      return {
        thenEvents: (...events) => expect(decision).toMatchObject({ status: 'accepted', events }),
        thenRefused: (code, details = {}) => expect(decision).toMatchObject({ status: 'refused', code, details }),
      };
    },
  };
}
