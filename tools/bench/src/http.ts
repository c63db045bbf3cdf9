import { newId } from '@fragua/runtime';
import { Agent, request } from 'node:http';

export const TOKEN = 'token-of-the-benchmark';

const crowd = new Agent({ keepAlive: true, maxSockets: 2000 });

export interface Answered {
  readonly status: number;
  readonly body: string;
}

/** Node's plainest client, as the load shares the machine with what it measures. */
export function post(
  url: string,
  body: unknown,
  method: 'GET' | 'POST' = 'POST',
  agent: Agent = crowd,
): Promise<Answered> {
  const headers = { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json', 'idempotency-key': newId() };
  return new Promise((resolve, reject) => {
    request(url, { method, agent, headers }, (response) => {
      let text = '';
      response
        .setEncoding('utf8')
        .on('data', (chunk) => (text += chunk))
        .on('error', reject);
      response.on('end', () => resolve({ status: response.statusCode ?? 0, body: text }));
    })
      .on('error', reject)
      .end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });
}

/** Throws unless the command was completed. */
export async function complete(url: string, body: unknown): Promise<void> {
  const { status, body: text } = await post(url, body);
  if (status !== 200) throw new Error(`${url}: ${status} ${text}`);
}

/** The rate limit stays on, set above anything that the benchmark can reach. */
export const SERVER_ENV = {
  FRAGUA_API_TOKEN: TOKEN,
  FRAGUA_PLAYER_RATE_LIMIT: '100000000',
  NODE_ENV: 'production',
  LOG_LEVEL: 'warn',
};
