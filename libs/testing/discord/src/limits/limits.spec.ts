import { discordObjection } from './objection';

const x = (length) => 'x'.repeat(length);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const row = (...components) => ({ type: 1, components });
const button = (id, more?) => ({ type: 2, style: 1, label: 'ok', custom_id: `b${id}`, ...more });
const select = (count, more?) => ({
  type: 3,
  custom_id: 's',
  options: times(count, (i) => ({ label: 'o', value: `${i}`, ...more })),
});
const embed = (parts) => ({ embeds: [parts] });
const rows = (...components) => ({ components });
const v2 = (...components) => ({ flags: 1 << 15, components });
const words = (length) => ({ type: 10, content: x(length) });
const input = (id, more?) => ({ type: 18, label: 'l', component: { type: 4, style: 1, custom_id: `i${id}`, ...more } });
const modal = (more) => ({ custom_id: 'm', title: 't', components: [input(0)], ...more });
const command = (more) => [{ name: 'daily', description: 'd', ...more }];
const option = (name, more?) => ({ type: 3, name, description: 'd', ...more });

describe("Discord's limits admit their last value and refuse the next", () => {
  it.each([
    ['message', 'content', 2000, (n) => ({ content: x(n) })],
    ['message', 'nonce', 25, (n) => ({ content: 'a', nonce: x(n) })],
    ['message', 'embeds', 10, (n) => ({ embeds: times(n, () => ({ title: 't' })) })],
    ['message', 'title', 256, (n) => embed({ title: x(n) })],
    ['message', 'description', 4096, (n) => embed({ description: x(n) })],
    ['message', 'fields', 25, (n) => embed({ fields: times(n, () => ({ name: 'n', value: 'v' })) })],
    ['message', 'field name', 256, (n) => embed({ fields: [{ name: x(n), value: 'v' }] })],
    ['message', 'field value', 1024, (n) => embed({ fields: [{ name: 'n', value: x(n) }] })],
    ['message', 'footer', 2048, (n) => embed({ footer: { text: x(n) } })],
    [
      'message',
      'embed total',
      6000,
      (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n - 4000) } }] }),
    ],
    ['message', 'rows', 5, (n) => rows(...times(n, (i) => row(button(i))))],
    ['message', 'buttons', 5, (n) => rows(row(...times(n, button)))],
    ['message', 'button label', 80, (n) => rows(row(button(0, { label: x(n) })))],
    ['message', 'custom_id', 100, (n) => rows(row(button(0, { custom_id: x(n) })))],
    ['message', 'options', 25, (n) => rows(row(select(n)))],
    ['message', 'option label', 100, (n) => rows(row(select(1, { label: x(n) })))],
    ['message', 'V2 components', 40, (n) => v2({ type: 17, components: times(n - 1, () => words(1)) })],
    ['message', 'V2 text', 4000, (n) => v2(words(2000), words(n - 2000))],
    ['modal', 'components', 5, (n) => modal({ components: times(n, input) })],
    ['modal', 'title', 45, (n) => modal({ title: x(n) })],
    ['modal', 'label', 45, (n) => modal({ components: [{ ...input(0), label: x(n) }] })],
    ['modal', 'text input', 4000, (n) => modal({ components: [input(0, { value: x(n) })] })],
    ['choices', 'count', 25, (n) => ({ choices: times(n, (i) => ({ name: 'n', value: i })) })],
    ['choices', 'name', 100, (n) => ({ choices: [{ name: x(n), value: 'v' }] })],
    ['choices', 'value', 100, (n) => ({ choices: [{ name: 'n', value: x(n) }] })],
    ['commands', 'count', 100, (n) => times(n, (i) => command({ name: `c${i}` })[0])],
    ['commands', 'description', 100, (n) => command({ description: x(n) })],
    ['commands', 'translation', 100, (n) => command({ description_localizations: { 'es-ES': x(n) } })],
    ['commands', 'options', 25, (n) => command({ options: times(n, (i) => option(`o${i}`)) })],
  ])('%s %s: %i', (kind, _, limit, make) => {
    expect(discordObjection(kind, make(limit))).toBeUndefined();
    expect(discordObjection(kind, make(limit + 1))).toContain(`limit of ${limit}`);
  });
});

describe("Discord's other rules of form", () => {
  it.each([
    ['message', 'may not be empty', { content: ' ' }],
    ['message', 'an embed is empty', embed({ color: 1 })],
    ['message', 'is not a URL', embed({ image: { url: '🐺' } })],
    ['message', 'is not attached', embed({ image: { url: 'attachment://board.png' } })],
    ['message', 'used twice', rows(row(button(0)), row(button(0)))],
    ['message', 'a row of its own', rows(row(button(0), select(1)))],
    ['message', 'needs at least 1', rows(row(select(0)))],
    ['message', 'two options have one value', rows(row(select(2, { value: 'same' })))],
    ['message', 'is not an emoji', rows(row(button(0, { emoji: { name: 'lobo' } })))],
    ['message', 'no content or embeds', { ...v2(words(1)), content: 'a' }],
    ['message', 'Components V2 flag', rows(words(1))],
    ['modal', 'components.0.components.0', modal({ components: [row({ type: 19, custom_id: 'file' })] })],
    ['modal', 'used twice', modal({ components: [input(0), input(0)] })],
    ['modal', 'no label of its own', modal({ components: [input(0, { label: 'l' })] })],
    ['commands', 'lower-case', command({ name: 'Daily' })],
    ['commands', '1 to 32', command({ name: x(33) })],
    ['commands', 'no locale "es"', command({ name_localizations: { es: 'diario' } })],
    ['commands', 'must come first', command({ options: [option('a'), option('b', { required: true })] })],
    ['commands', 'used twice', [...command({}), ...command({ name: 'b', name_localizations: { 'en-US': 'daily' } })]],
    ['commands', 'cannot be mixed', command({ options: [option('a', { type: 1 }), option('b')] })],
  ])('%s: %s', (kind, reason, body) => expect(discordObjection(kind, body)).toContain(reason));

  it.each(['🐺', '⚔️', '◀', '👩🏽‍🏭', '1️⃣', '🇪🇸'])('admits the emoji %s', (name) =>
    expect(discordObjection('message', rows(row(button(0, { emoji: { name } }))))).toBeUndefined(),
  );

  it('admits Spanish command names of full length', () =>
    expect(discordObjection('commands', command({ name: 'área-año'.repeat(4) }))).toBeUndefined());
});
