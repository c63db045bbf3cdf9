import { decode } from './decode';
import { parseJson } from './json';
import { unfenced } from './pasted';
import { fault, type Place } from './report';
import { parseYaml } from './yaml';

const EMPTY = fault('empty_file', 'There is nothing to read', 'No hay nada que leer');

const JSON_START = /^[\s\p{Cf}]*(?:[[{]|\/[/*])/u;
/** `{ key: daga }` is YAML. Broken JSON is never tried as YAML, which would accept much of it with another meaning. */
const YAML_FLOW_START = /^[\s[]*\{\s*[\p{L}_][\p{L}\p{N}_.]*:\s/u;

/** The value that a file or a pasted text holds, or `undefined` after an error. */
export function parseDocument(input: Uint8Array | string, file: Place): unknown {
  const decoded = decode(input, file);
  if (decoded === undefined) return undefined;
  const text = unfenced(decoded);
  const isJson = JSON_START.test(text) && !YAML_FLOW_START.test(text);
  const value = isJson ? parseJson(text, file) : parseYaml(text, file);
  if (value === null) file.error(EMPTY);
  return value ?? undefined;
}
