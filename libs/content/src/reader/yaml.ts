import {
  CST,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  parseDocument,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import { MAX_FILE_BYTES, MAX_NESTING, MAX_YAML_VALUES } from './limits';
import { type Fault, fault, type Place, quoted, type Words } from './report';
import { isRecord, MAX_SYNTAX_ERRORS, numberOf, setField, syntaxFault, TOO_DEEP } from './syntax';

const CAUSES: Readonly<Record<string, Words>> = {
  TAB_AS_INDENT: { en: 'indent with spaces, not tabs', es: 'sangra con espacios, no con tabuladores' },
  BAD_INDENT: { en: 'the indentation does not line up', es: 'la sangría no está alineada' },
  MULTIPLE_DOCS: { en: 'a file holds one YAML document', es: 'un archivo lleva un solo documento YAML' },
  BLOCK_AS_IMPLICIT_KEY: {
    en: 'check the indentation, and put quotes around a text that holds ": "',
    es: 'revisa la sangría y pon entre comillas los textos que lleven ": "',
  },
};

const TOO_MANY_ALIASES = fault(
  'too_large',
  'With its YAML aliases written out, the file is larger than 5 MB',
  'Con sus alias de YAML desarrollados, el archivo ocupa más de 5 MB',
);

const AFTER_KEY_OR_DASH = /\u00a0(?<=(?:^[ \u00a0-]{0,99}|[{,]\s?)[\w.]{1,99}:\u00a0|^[ \u00a0-]{0,99}-\u00a0)/gm;

const TOO_MANY_VALUES = fault(
  'too_large',
  `The file has more than ${MAX_YAML_VALUES} names and values, the limit for YAML; split it, or write it as JSON`,
  `El archivo tiene más de ${MAX_YAML_VALUES} nombres y valores, el límite en YAML; divídelo, o escríbelo en JSON`,
);

const VALUE_TOKENS: ReadonlySet<CST.TokenType | null> = new Set([
  'scalar',
  'single-quoted-scalar',
  'double-quoted-scalar',
  'alias',
  'flow-map-start',
  'flow-seq-start',
]);

/** The lexer keeps nothing, so it can tell before the parser has spent any memory. */
function hasTooManyValues(text: string): boolean {
  if (text.length <= MAX_YAML_VALUES) return false;
  let count = 0;
  for (const token of new Lexer().lex(text))
    if (VALUE_TOKENS.has(CST.tokenType(token)) && ++count > MAX_YAML_VALUES) return true;
  return false;
}

class Stop extends Error {
  constructor(readonly fault: Fault) {
    super(fault.en);
  }
}

/** Reads YAML 1.2 with anchors and `<<`. After a syntax error there is no value. */
export function parseYaml(pasted: string, file: Place): unknown {
  // Text copied from a web page has no-break spaces, where YAML needs plain ones.
  const text = pasted.replace(/^[ \u00a0]+/gm, (indent) => ' '.repeat(indent.length)).replace(AFTER_KEY_OR_DASH, ' ');
  const lines = new LineCounter();
  try {
    if (hasTooManyValues(text)) throw new Stop(TOO_MANY_VALUES);
    const document = parseDocument(text, {
      lineCounter: lines,
      prettyErrors: false,
      uniqueKeys: false,
      schema: 'core',
    });
    if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) throw new Stop(TOO_DEEP);

    const faults = new Map<number, Fault>();
    for (const { code, message, pos } of document.errors) {
      const { line, col } = lines.linePos(pos[0]);
      const detail = quoted(message);
      const cause = CAUSES[code] ?? { en: `this is not YAML (${detail})`, es: `esto no es YAML (${detail})` };
      if (!faults.has(line) && faults.size < MAX_SYNTAX_ERRORS) faults.set(line, syntaxFault(line, col, cause));
    }
    for (const found of faults.values()) file.error(found);
    return faults.size > 0 ? undefined : new Expansion(lines).of(document.contents, file);
  } catch (error) {
    if (!(error instanceof Stop || error instanceof RangeError)) throw error;
    file.error(error instanceof Stop ? error.fault : TOO_DEEP);
    return undefined;
  }
}

/** Turns nodes into plain values, counting what the file would weigh with every alias written out. */
class Expansion {
  private readonly anchors = new Map<string, { readonly value: unknown; readonly weight: number }>();
  private weight = 0;

  constructor(private readonly lines: LineCounter) {}

  of(node: unknown, place: Place): unknown {
    if (isAlias(node)) {
      const anchored = this.anchors.get(node.source);
      const name = quoted(node.source);
      if (!anchored)
        throw this.stop(node, { en: `no anchor ${name} ends before it`, es: `no hay un ancla ${name} completa antes` });
      this.weigh(anchored.weight);
      return anchored.value;
    }
    if (!isScalar(node) && !isMap(node) && !isSeq(node)) return null;
    if (!isScalar(node) && place.path.length >= MAX_NESTING) throw new Stop(TOO_DEEP);

    const before = this.weight;
    let value: unknown;
    if (isScalar(node)) value = this.scalar(node, place);
    else if (isMap(node)) value = this.map(node, place);
    else value = node.items.map((item, index) => this.of(item, place.at(index)));
    this.weigh(typeof value === 'string' ? value.length + 1 : 2);
    if (node.anchor) this.anchors.set(node.anchor, { value, weight: this.weight - before });
    return value;
  }

  private scalar(node: Scalar, place: Place): unknown {
    const { value, source = '', type } = node;
    if (typeof value === 'number') return numberOf(source, value, this.lineOf(node), () => place);
    if (typeof value !== 'string') return value === null || typeof value === 'boolean' ? value : source;
    return (type === 'PLAIN' ? /^[“”„]([^“”„]*)[“”]$/.exec(value)?.[1] : undefined) ?? value;
  }

  private map(node: YAMLMap, place: Place): unknown {
    const merged = new Map<string, unknown>();
    const fields = new Map<string, unknown>();
    for (const pair of node.items) {
      const key = this.of(pair.key, place);
      if (typeof key === 'object' && key !== null)
        throw this.stop(node, {
          en: 'put quotes around a text that starts with { or [',
          es: 'pon entre comillas los textos que empiecen por { o [',
        });
      const name = String(key);
      const value = this.of(pair.value, name === '<<' ? place : place.at(name));
      if (name !== '<<')
        setField(fields, name, value, this.lineOf(isScalar(pair.key) ? pair.key : node), () => place.at(name));
      else
        for (const source of [value].flat().filter(isRecord).reverse())
          for (const [field, part] of Object.entries(source)) merged.set(field, part);
    }
    return Object.fromEntries([...merged, ...fields]);
  }

  private weigh(weight: number): void {
    if ((this.weight += weight) > MAX_FILE_BYTES) throw new Stop(TOO_MANY_ALIASES);
  }

  private lineOf(node: Node): number {
    return this.lines.linePos(node.range?.[0] ?? 0).line;
  }

  private stop(node: Node, cause: Words): Stop {
    const { line, col } = this.lines.linePos(node.range?.[0] ?? 0);
    return new Stop(syntaxFault(line, col, cause));
  }
}
