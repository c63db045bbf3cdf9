import { setTimeout as sleep } from 'node:timers/promises';
import { TOKEN } from './programs';

const MAX_ASKS = 60;

/** One guild over HTTP, as an outside program would use it. */
export class Api {
  private keys = 0;

  constructor(
    public url: string,
    private readonly guild: string,
  ) {}

  get(path: string): Promise<unknown> {
    return this.send('GET', `/v1/guilds/${this.guild}${path}`);
  }

  post(path: string, body: unknown, key: string = `key-${++this.keys}`): Promise<unknown> {
    return this.send('POST', `/v1/guilds/${this.guild}${path}`, JSON.stringify(body), key);
  }

  say(user: string, text: string, key?: string): Promise<unknown> {
    return this.post('/chat', { user, text }, key);
  }

  audit(): Promise<unknown> {
    return this.send('GET', '/v1/audit');
  }

  /** What is pending is asked for again under the same key, as a slow machine may make anything pending. */
  private async send(method: string, path: string, body?: string, key?: string): Promise<unknown> {
    const headers = {
      authorization: `Bearer ${TOKEN}`,
      ...(key && { 'content-type': 'application/json', 'idempotency-key': key }),
    };
    for (let asks = 0; asks < MAX_ASKS; asks++) {
      const response = await fetch(this.url + path, { method, headers, body });
      const text = await response.text();
      if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
      if (response.status !== 202) return JSON.parse(text);
      await sleep(250);
    }
    throw new Error(`${method} ${path} stayed pending`);
  }
}
