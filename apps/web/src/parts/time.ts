import { useEffect, useState } from 'preact/hooks';

/** Rises at this interval while the tab is in sight. With none, it stands still. */
export function useTicks(intervalMs: number | undefined): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    if (intervalMs === undefined) return undefined;
    const timer = setInterval(() => document.hidden || setTicks((count) => count + 1), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
  return ticks;
}

/** The value once it has stopped changing, so that typing does not ask the server at each key. */
export function useSettled<T>(value: T, delayMs: number = 150): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}

/** As `4:05` or `1:04:05`. */
export function countdown(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
