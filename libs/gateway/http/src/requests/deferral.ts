import { COLORS, COMMON_TEXTS } from '@fragua/gateway/chat';
import type { Language } from '@fragua/kernel';
import type { Deferred, Result, Route } from '../route';
import { isRecord } from './shape';

const NO_VERDICT = new Set<unknown>(['unavailable', 'overloaded', 'internal_error']);

/** Whether a result says only that this try had no effect, which says nothing of an earlier try. */
export function isNoVerdict(route: Route, result: Result): boolean {
  if (result.status === 'refused') return NO_VERDICT.has(result.code);
  return (
    route.answers === 'chat' && result.status === 'done' && isRecord(result.data) && NO_VERDICT.has(result.data['code'])
  );
}

/** @param data what was quoted, or the chat's whole reply */
export function deferred(route: Route, id: string, language: Language, data?: unknown): Deferred {
  if (route.answers !== 'chat') return { status: 'deferred', id, body: { status: 'pending', data } };
  const view = { text: COMMON_TEXTS[language].pending, color: COLORS.waiting };
  return { status: 'deferred', id, body: data ?? { status: 'pending', data: null, view } };
}
