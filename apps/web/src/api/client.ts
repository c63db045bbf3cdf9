import type { Language } from '../texts';
import { setClockBy } from './clock';

export type Query = Readonly<Record<string, string | number | boolean | readonly string[] | undefined>>;

export interface Page<T> {
  readonly rows: T[];
  readonly next: string | null;
}

export interface Sending {
  /** The same key again gets the same reply and has no second effect. */
  readonly key?: string;
  readonly onPending?: () => void;
}

/** What the server refused, as it worded it. With status 0 it never answered. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(detail);
  }

  /** Whether asking again may give another answer. */
  get passing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

const MAX_FAILED_TRIES = 3;
const FIRST_PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 5000;
const TIMEOUT_MS = 60_000;
const LARGEST_PAGE = 500;

/** `randomUUID` is missing on plain HTTP, which a phone on the home network uses. */
export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function pause(tries: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 1.6 ** tries)));
}

export function asProblem(error: unknown): Problem {
  return error instanceof Problem ? error : new Problem(0, 'unreachable', String(error));
}

/** Turns the refusals named into null. */
export async function unless<T>(codes: readonly string[], asked: Promise<T>): Promise<T | null> {
  try {
    return await asked;
  } catch (error) {
    if (codes.includes(asProblem(error).code)) return null;
    throw error;
  }
}

/** The HTTP API under one token. Paths are relative, so that the page also works under a proxy's prefix. */
export class Client {
  language: Language = 'en';

  constructor(
    private readonly token: string,
    private readonly onUnauthorized: () => void,
  ) {}

  async get<T>(path: string, query: Query = {}): Promise<T> {
    const pairs = Object.entries(query).flatMap(([name, value]) =>
      [value ?? []].flat().map((one) => [name, String(one)]),
    );
    const search = new URLSearchParams(pairs).toString();
    const response = await this.open(search ? `${path}?${search}` : path, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return (await response.json()) as T;
  }

  async all<T>(path: string, query: Query = {}): Promise<T[]> {
    const rows: T[] = [];
    let cursor: string | undefined;
    do {
      const page: Page<T> = await this.get(path, { ...query, cursor, limit: LARGEST_PAGE });
      rows.push(...page.rows);
      cursor = page.next ?? undefined;
    } while (cursor !== undefined);
    return rows;
  }

  post<T>(path: string, body: object | Blob, sending?: Sending): Promise<T> {
    return this.command('POST', path, body, sending);
  }

  delete<T>(path: string, sending?: Sending): Promise<T> {
    return this.command('DELETE', path, undefined, sending);
  }

  /** Asks again under one key while the command is pending, and a few times if the server cannot be reached. */
  private async command<T>(
    method: string,
    path: string,
    body?: object | Blob,
    { key = newKey(), onPending }: Sending = {},
  ): Promise<T> {
    const isFile = body instanceof Blob;
    const request = {
      method,
      body: isFile ? body : JSON.stringify(body),
      headers: {
        'idempotency-key': key,
        ...(body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
      },
    };
    for (let tries = 0, failures = 0; ; await pause(tries++)) {
      try {
        const response = await this.open(path, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) });
        const reply: unknown = await response.json();
        if (response.status !== 202) return reply as T;
        failures = 0;
      } catch (error) {
        if (!asProblem(error).passing || ++failures === MAX_FAILED_TRIES) throw error;
      }
      onPending?.();
    }
  }

  /** @throws Problem for any answer but a 2xx */
  async open(path: string, init: RequestInit & { headers?: Record<string, string> }): Promise<Response> {
    const headers = { ...init.headers, authorization: `Bearer ${this.token}`, 'accept-language': this.language };
    const response = await fetch(path, { ...init, headers });
    setClockBy(response);
    if (response.ok) return response;
    if (response.status === 401) this.onUnauthorized();
    const said = (await response.json().catch(() => ({}))) as {
      code?: string;
      detail?: string;
      details?: Record<string, unknown>;
    };
    throw new Problem(response.status, said.code ?? 'unreachable', said.detail ?? response.statusText, said.details);
  }
}
