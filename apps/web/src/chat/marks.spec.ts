import { piecesOf, webAddress, withStandIns } from './marks';

it('finds mentions, gauges and commands, and leaves the rest as it was typed', () => {
  expect(piecesOf('<b>**hola**</b> <@ana> <:pan:12> ▰▰▰▱▱▱▱▱▱▱\n!comprar pan')).toEqual([
    { kind: 'text', text: '<b>**hola**</b> ' },
    { kind: 'mention', user: 'ana' },
    { kind: 'text', text: ' :pan: ' },
    { kind: 'gauge', share: 0.3 },
    { kind: 'text', text: '\n' },
    { kind: 'command', text: '!comprar pan' },
  ]);
});

it('links only to the web', () => {
  const addresses = ['javascript:alert(1)', ' javascript://https://', 'data:text/html,x', 'https://example.org/'];
  expect(addresses.filter(webAddress)).toEqual(['https://example.org/']);
});

it("shows a currency's custom emoji as the usual picture, and leaves others", () =>
  expect(
    withStandIns('5 <:oro:11> oros, 2 <a:p:22> perlas, <:daga:33>', { coins: '<:oro:11>', gems: '<a:p:22>' }),
  ).toBe('5 🪙 oros, 2 💎 perlas, <:daga:33>'));
