import { z } from 'zod';
import { parseJson } from './body';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const PLAYER_FORMAT = 'player-id';
const NUMBER = /^-?\d+(\.\d+)?$/;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function schemasAmong(candidates: readonly unknown[]): JsonSchema[] {
  return candidates.filter(isRecord);
}

const shapes = new WeakMap<z.ZodType, Shape>();

/** What HTTP needs to know of an input: its fields, how to read them from a query string, and where players stand. */
export class Shape {
  readonly fields: ReadonlyMap<string, JsonSchema>;
  readonly required: readonly string[];
  private readonly root: JsonSchema;
  private readonly namesPlayers: boolean;

  private constructor(schema: z.ZodType) {
    this.root = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
    const forms = this.formsOf([this.root]);
    const fields = forms.flatMap(({ properties = {} }) => Object.entries(properties));
    this.fields = new Map(fields.map(([name, field]) => [name, isRecord(field) ? field : {}]));
    this.required = this.root.required ?? [];
    this.namesPlayers = JSON.stringify(this.root).includes(`"${PLAYER_FORMAT}"`);
  }

  static of(schema: z.ZodType): Shape {
    const shape = shapes.get(schema) ?? new Shape(schema);
    shapes.set(schema, shape);
    return shape;
  }

  isPlayer(field: string): boolean {
    return this.fields.get(field)?.format === PLAYER_FORMAT;
  }

  /** Text that does not fit its field stays text, for the schema to name the fault. */
  fromQuery(query: Readonly<Record<string, unknown>>): Record<string, unknown> {
    const read = (typed: unknown, schemas: readonly unknown[]): unknown => {
      const forms = this.formsOf(schemas);
      const takes = (type: string): boolean => forms.some((form) => [form.type].flat().some((each) => each === type));
      const items = forms.map((form) => form.items);
      if (takes('array')) return [typed].flat().map((each) => read(each, items));
      if (typeof typed !== 'string') return typed;
      if ((takes('integer') || takes('number')) && NUMBER.test(typed)) return Number(typed);
      if (takes('boolean') && (typed === 'true' || typed === 'false')) return typed === 'true';
      const json = takes('object') && typed.startsWith('{') ? parseJson(typed) : undefined;
      return json?.status === 'done' ? json.data : typed;
    };
    return Object.fromEntries(
      Object.entries(query).map(([name, typed]) => [name, read(typed, [this.fields.get(name)])]),
    );
  }

  /** A copy of a valid input, in which every field marked as a player has been through `swap`. */
  async withPlayers(input: unknown, swap: (user: string) => Promise<string>): Promise<unknown> {
    const visit = async (value: unknown, schemas: readonly unknown[]): Promise<unknown> => {
      const forms = this.formsOf(schemas);
      if (typeof value === 'string') {
        const isKeyword = forms.some((form) => form.const === value || form.enum?.includes(value));
        return !isKeyword && forms.some(({ format }) => format === PLAYER_FORMAT) ? swap(value) : value;
      }
      if (Array.isArray(value)) {
        const at = (place: number): unknown[] => forms.map((form) => form.prefixItems?.[place] ?? form.items);
        return Promise.all(value.map((item: unknown, place) => visit(item, at(place))));
      }
      if (!isRecord(value)) return value;
      const entries = Object.entries(value).map(async ([name, field]) => {
        const own = forms.map((form) => form.properties?.[name] ?? form.additionalProperties);
        return [name, await visit(field, own)] as const;
      });
      return Object.fromEntries(await Promise.all(entries));
    };
    return this.namesPlayers ? visit(input, [this.root]) : input;
  }

  /** These schemas, and all that they refer to or are made of. */
  private formsOf(schemas: readonly unknown[]): JsonSchema[] {
    const forms = new Set(schemasAmong(schemas));
    for (const { $ref, anyOf = [], oneOf = [], allOf = [] } of forms) {
      const referred = $ref === '#' ? this.root : $ref && this.root.$defs?.[$ref.slice('#/$defs/'.length)];
      for (const form of schemasAmong([referred, ...anyOf, ...oneOf, ...allOf])) forms.add(form);
    }
    return [...forms];
  }
}
