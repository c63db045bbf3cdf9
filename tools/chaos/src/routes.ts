import type { Order } from '@fragua/simulation';
import { z } from 'zod';

const openApi = z.object({
  paths: z.record(z.string(), z.record(z.string(), z.object({ operationId: z.string().optional() }))),
});
const fields = z.record(z.string(), z.unknown());

export interface HttpRequest {
  /** Left out, a command is a POST and a query a GET. */
  readonly method?: 'POST' | 'DELETE';
  readonly path: string;
  /** Only a command has one. */
  readonly body?: string;
}

/** Finds a contract's route as any outside program would: in the gateway's OpenAPI document. */
export class Routes {
  private readonly paths = new Map<string | undefined, string>();

  constructor(document: unknown) {
    for (const [path, methods] of Object.entries(openApi.parse(document).paths))
      for (const { operationId } of Object.values(methods)) this.paths.set(operationId, path);
  }

  requestFor({ contract, guild, actor, input }: Omit<Order, 'claims'>): HttpRequest {
    const { service, name, kind, access } = contract;
    const template = this.paths.get(`${service}${name.charAt(0).toUpperCase()}${name.slice(1)}`);
    if (!template) throw new Error(`${service}.${name} has no route`);
    const all = fields.parse(input);
    const { player, ...rest } = all;
    const aboutPlayer = access !== 'player' && template.includes('{user}');
    const path = template.replace('{guild}', guild).replace('{user}', String(aboutPlayer ? player : actor.player));
    const given = aboutPlayer ? rest : all;
    if (kind === 'command') return { path, body: JSON.stringify(given) };
    const query = new URLSearchParams(
      Object.entries(given).map(([field, value]): [string, string] => [field, String(value)]),
    );
    return { path: `${path}?${query}` };
  }
}
