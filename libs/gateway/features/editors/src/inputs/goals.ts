import { currencyCalled, ENTRY_KINDS, goalKind, goalSchema, type Verb, VERBS } from '@fragua/contracts';
import { choiceOf, type Choices } from '@fragua/gateway/chat';
import { failure, type Notation, type Read } from '../description';
import type { Chat } from '../texts';
import { listOf } from '../tree';
import { keyText, readCount, readEach, readTarget } from './lots';
import { isJson, jsonText, parseJson } from './plain';

const WORDS: Choices<Verb> = {
  defeat: ['derrotar', 'defeat', 'derrota', 'matar', 'kill'],
  clear: ['superar', 'clear', 'supera'],
  gather: ['recolectar', 'gather', 'recolecta'],
  craft: ['craftear', 'craft', 'craftea', 'fabricar'],
  smelt: ['fundir', 'smelt', 'funde'],
  mutate: ['mutar', 'mutate', 'muta'],
  buy: ['comprar', 'buy', 'compra'],
  sell: ['vender', 'sell', 'vende'],
  open: ['abrir', 'open', 'abre'],
  use: ['usar', 'use', 'usa'],
  equip: ['equipar', 'equip', 'equipa'],
  daily: ['daily', 'daily', 'diaria'],
  duel_win: ['duelo', 'duel', 'duelos', 'duels'],
  raid: ['incursión', 'raid'],
  earn: ['ganar', 'earn', 'gana'],
  level: ['nivel', 'level'],
};

function wordOf(verb: Verb, { say }: Chat): string {
  return WORDS[verb][say.language === 'es' ? 0 : 1];
}

async function readGoal(chat: Chat, part: string): Promise<Read<object>> {
  const [word = '', ...others] = part.split(/\s+/);
  const verb = choiceOf(WORDS, word);
  if (!verb) {
    const words = VERBS.map((each) => wordOf(each, chat));
    return failure('invalid_value', chat.t.editors.unknownVerb(word, chat.say.list(words, 'disjunction')));
  }
  const { target: kind } = goalKind(verb);
  // With no target to name, a word beside the number is only its unit, as in `ganar 500 monedas`.
  const isInCoins = kind === null && currencyCalled(chat.settings, others.slice(1).join(' ')) === 'coins';
  const said = others.slice(0, isInCoins ? 1 : undefined).join(' ');
  const rest = kind === null ? said.replace(/\s+(?:monedas?|coins?|veces|times)$/i, '') : said;
  const read =
    kind === null
      ? { value: { target: undefined, quantity: rest || undefined } }
      : await readTarget(
          chat,
          ENTRY_KINDS.find((name) => name === kind),
          rest,
        );
  if ('errors' in read) return read;
  const count = readCount(chat, read.value.quantity);
  return 'errors' in count ? count : { value: { do: verb, target: read.value.target, count: count.value } };
}

/** One a line: `derrotar lobo 5`, `ganar 500`. */
export const goals: Notation = {
  paragraph: true,
  takesJson: true,
  write(value, chat) {
    const all = goalSchema.array().safeParse(listOf(value)).data;
    const isPlain = all?.every(
      ({ do: verb, target }) => target === null || (goalKind(verb).target && !/["“”«»]/.test(target)),
    );
    if (!all || !isPlain) return jsonText(value);
    return all
      .map(({ do: verb, target, count }) => {
        const named = target === null ? '' : ` ${/^[\p{L}\p{N}_.-]+$/u.test(target) ? keyText(target) : `"${target}"`}`;
        return `${wordOf(verb, chat)}${named} ${count}`;
      })
      .join('\n');
  },
  read: async (text, chat) =>
    isJson(text) ? parseJson(text, chat) : readEach(text, chat, (part) => readGoal(chat, part)),
};
