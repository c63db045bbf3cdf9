import { z } from 'zod';

/** As much of JSON Schema as a form needs. */
export interface FieldShape {
  readonly type?: string | readonly string[];
  readonly anyOf?: readonly FieldShape[];
  readonly enum?: readonly string[];
  readonly default?: unknown;
  readonly properties?: Readonly<Record<string, FieldShape>>;
  readonly additionalProperties?: FieldShape | boolean;
  readonly required?: readonly string[];
  readonly items?: FieldShape;
  readonly readOnly?: boolean;
  readonly maxItems?: number;
  readonly maxLength?: number;
}

export function shapeOf(schema: z.ZodType): FieldShape {
  // zod types every keyword for every draft; what it writes for content is this.
  return z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as FieldShape;
}

/** The forms that a value may take, other than null and than "anything", which a late field of metadata also is. */
export function variantsOf({ anyOf, ...own }: FieldShape): FieldShape[] {
  if (anyOf) return anyOf.flatMap(variantsOf).map((variant) => ({ ...variant, ...own }));
  const type = [own.type ?? []].flat().find((name) => name !== 'null');
  return type ? [{ ...own, type }] : [];
}

export interface Located {
  readonly shape: FieldShape;
  readonly required: boolean;
  /** How many steps of the path are required, from its start. */
  readonly anchors: number;
}

export function locate(root: FieldShape, path: readonly string[]): Located | undefined {
  let [shape, anchors] = [root, 0];
  for (const [depth, name] of path.entries()) {
    const holder = variantsOf(shape).find(({ properties }) => properties?.[name]);
    const part = holder?.properties?.[name];
    if (!part) return undefined;
    if (anchors === depth && holder.required?.includes(name)) anchors++;
    shape = part;
  }
  return { shape, anchors, required: path.length > 0 && anchors === path.length };
}
