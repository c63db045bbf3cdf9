import { discordObjection } from '@fragua/testing/discord';
import fc from 'fast-check';
import { TEXTS } from '../texts';
import { actionIn, modalOf } from './components';
import { callOf, payloadOf } from './message';
import { Painter } from './painter';
import { bare, cut, heading, markdown } from './text';

const setting = { texts: TEXTS.es, names: new Map([['123456789012345678', 'Ana']]) };
const EMOJI = '<:mi_gema:123456789012345678>';
const button = (label, action = label) => ({ kind: 'button', label, action });

describe('text', () => {
  it.each([
    ['**a** _b_ ~~c~~ ||d|| `e` \\', '\\*\\*a\\*\\* \\_b\\_ \\~\\~c\\~\\~ \\|\\|d\\|\\| \\`e\\` \\\\'],
    ['# a\n-# b\n> c\n1. d\n2.5 a-b #1', '\\# a\n\\-# b\n\\> c\n1\\. d\n2.5 a-b #1'],
    ['[gratis](https://a.example)', '\\[gratis\\](https://a.example)'],
    ['<@&1> <#1> <t:1:R> @here', '\\<@&1> \\<#1> \\<t:1:R> @\u200bhere'],
    [
      `${EMOJI} <@123456789012345678> https://a.example/b_c_d`,
      `${EMOJI} <@123456789012345678> https://a.example/b_c_d`,
    ],
    ['<@un_id>', '@un\\_id'],
  ])('shows %j as it is', (text, shown) => expect(markdown(text)).toBe(shown));

  it('spells out what Discord would show as raw digits', () => {
    expect(heading(`${EMOJI} de\n<@123456789012345678>`, setting.names)).toBe(`${EMOJI} de @Ana`);
    expect([`${EMOJI} Gema_1`, EMOJI].map((text) => bare(text, setting.names))).toEqual(['Gema_1', 'mi_gema']);
  });

  it('never cuts through an emoji, an escape or a pair of surrogates', () => {
    expect([cut(`a${EMOJI}b`, 20), cut('ab\\*cd', 4), cut('a🐺🐺', 3)]).toEqual(['a…', 'ab…', 'a…']);
  });
});

describe('a message', () => {
  it('carries a long field over to further ones, with every line', () => {
    const rows = Array.from({ length: 30 }, (_, n) => `${n} ${'x'.repeat(100)}`);
    const { body, files } = payloadOf({ fields: [{ name: 'Botín', value: rows.join('\n') }] }, setting);
    expect(body.embeds[0].fields!.flatMap(({ value }) => value.split('\n'))).toEqual(rows);
    expect(files).toEqual([]);
  });

  it('attaches the whole text when some had to be cut, and leaves short fields whole', () => {
    const fields = [{ name: 'a', value: 'breve' }, ...Array(9).fill({ name: 'b', value: 'y'.repeat(1000) })];
    const { body, files } = payloadOf({ text: `${'x'.repeat(5000)}FIN`, fields }, setting);
    expect(body.embeds[0].fields![0].value).toBe('breve');
    expect(String(files[0].data)).toContain('xFIN');
  });

  it('tells equal actions apart, and splits a long menu', () => {
    const options = Array.from({ length: 29 }, (_, n) => ({ label: `${n}`, action: 'a' }));
    const [first, second, buttons] = payloadOf(
      { controls: [[{ kind: 'menu', label: 'm', options }], [button('x', 'b'), button('y', 'b')]] },
      setting,
    ).body.components;
    expect([first, second].flatMap((row) => row.components[0].options.map(({ value }) => actionIn(value)))).toEqual(
      Array(29).fill('a'),
    );
    expect(buttons.components.map(({ custom_id }) => custom_id)).toEqual(['b', 'b|1']);
  });

  it('packs six rows of buttons into fewer', () => {
    const { components } = payloadOf({ controls: [...'abcdef'].map((label) => [button(label)]) }, setting).body;
    expect(components.map((row) => row.components.map(({ label }) => label).join(''))).toEqual(['abcde', 'f']);
  });

  it('takes no emoji for a picture', () => {
    expect(
      payloadOf({ text: 'Lobo', image: { alt: 'Lobo', url: '🐺' } }, setting).body.embeds[0].image,
    ).toBeUndefined();
  });

  it('does not offer a text that a form would cut', () => {
    const inputs = [{ name: 'json', label: 'Metadatos', kind: 'paragraph', value: 'x'.repeat(4001) }];
    expect(modalOf({ title: 'a', action: 'a', inputs }, setting.names, TEXTS.es).components).toEqual([
      { type: 10, content: expect.stringContaining('Metadatos') },
    ]);
  });
});

describe('any view at all', () => {
  const piece = fc.constantFrom(
    'a',
    ' ',
    '\n',
    '*',
    '\\',
    '🐺',
    '\ud83d',
    '\0',
    EMOJI,
    '@everyone',
    '<@&123456789012345678>',
    '<@223456789012345678>',
    'https://a.example/',
  );
  const text = fc
    .tuple(fc.array(piece, { maxLength: 4 }), fc.constantFrom(1, 1, 30, 300, 2000))
    .map(([pieces, times]) => pieces.join('').repeat(times));
  const action = fc.constantFrom('a', 'b'.repeat(96));
  const maybe = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys });
  const control = fc.oneof(
    fc.record({ kind: fc.constant('button'), label: text, action }),
    fc.record({ kind: fc.constant('link'), label: text, url: text }),
    fc.record({
      kind: fc.constant('menu'),
      label: text,
      options: fc
        .tuple(fc.record({ label: text, description: text, action }), fc.nat(60))
        .map(([option, count]) => Array(count).fill(option)),
    }),
  );
  const view = maybe({
    title: text,
    text,
    footer: text,
    color: fc.constantFrom('#00ff00', 'verde'),
    fields: fc.array(fc.record({ name: text, value: text }), { maxLength: 30, size: 'max' }),
    image: maybe({ alt: text, url: text }, ['alt']),
    file: fc.record({ name: text, content: text }),
    controls: fc.array(fc.array(control, { maxLength: 7 }), { maxLength: 7 }),
    addressed: fc.subarray(['123456789012345678', 'ana', 'everyone']),
  });

  it("keeps Discord's limits, and may ping only the users that it addresses", () => {
    fc.assert(
      fc.property(view, (any) => {
        const { body, files } = payloadOf(any, setting);
        expect(
          discordObjection(
            'message',
            body,
            files.map(({ name }) => name),
          ),
        ).toBeUndefined();
        expect(JSON.stringify(body)).not.toMatch(/(?<!\\)\\ud[89ab]/);
        const users = any.addressed?.filter((user) => /\d/.test(user)) ?? [];
        const call = callOf(any, setting.names);
        for (const sent of call ? [body, call] : [body])
          expect(sent.allowed_mentions).toEqual({ parse: [], users, replied_user: false });
        if (call) expect(discordObjection('message', call)).toBeUndefined();
      }),
      { numRuns: 80 },
    );
  });

  it("keeps a form's limits", () => {
    const input = maybe(
      {
        label: text,
        kind: fc.constantFrom('line', 'paragraph', 'file'),
        value: text,
        hint: text,
        required: fc.boolean(),
      },
      ['label', 'kind'],
    );
    fc.assert(
      fc.property(text, action, fc.array(input, { minLength: 1, maxLength: 7 }), (title, action, inputs) => {
        const form = { title, action, inputs: inputs.map((one, n) => ({ ...one, name: `i${n}` })) };
        expect(discordObjection('modal', modalOf(form, setting.names, TEXTS.en))).toBeUndefined();
      }),
    );
  });
});

describe('the painter', () => {
  const painter = new Painter();
  afterAll(() => painter.stop());
  const svg = (words) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><text y="20" font-family="DejaVu Sans">${words}</text></svg>`;

  it('draws text, and goes on after a picture that it cannot read', async () => {
    const [broken, blank, worded] = await Promise.allSettled(
      ['<svg', svg(''), svg('Ñandú')].map((one) => painter.png('guild', one)),
    );
    expect(broken.status).toBe('rejected');
    expect(worded.value.subarray(1, 4).toString()).toBe('PNG');
    expect(worded.value.length).toBeGreaterThan(2 * blank.value.length);
  });
});

it.each([
  ['title', (words) => ({ title: words })],
  ['footer', (words) => ({ footer: words.repeat(3) })],
  ["field's name", (words) => ({ fields: [{ name: words, value: 'x' }] })],
])('attaches the whole text when a %s has to be cut', (_part, viewOf) => {
  const attached = (words) =>
    payloadOf(viewOf(words), setting)
      .files.map(({ data }) => String(data))
      .join();
  expect(attached(`${'*'.repeat(200)}end`)).toContain('*end');
  expect(attached(`${'*'.repeat(100)}end`)).toBe('');
});
