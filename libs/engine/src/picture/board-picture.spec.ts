import { Resvg } from '@resvg/resvg-js';
import { CELLS } from '../board/hex';
import { Scene, unit } from '../duel/scene.fixture';
import { viewDuel } from '../duel/view';
import { boardSvg, PICTURE_WIDTH } from './board-picture';
import { INK } from './token';

const scene = () => new Scene({ me: 0, goes: 'first' });
const picture = (s, names = ['Ana', 'Beto']) => boardSvg(viewDuel(s.duel, null), { language: 'es', names });
const words = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);

it('names every cell once, and shows each unit with its attack and health', () => {
  const shown = words(picture(scene().ally('B3', unit({ name: 'Lince', attack: 7, health: 13 }))));
  expect(shown.filter((word) => CELLS.includes(word)).sort()).toEqual(CELLS);
  expect(shown.slice(shown.indexOf('B3')).slice(0, 5)).toEqual(['B3', 'Lince', '7', '13', '»2  ◎1']);
});

it('says whose turn it is, and then who won', () => {
  const s = scene();
  expect(words(picture(s)).slice(0, 5)).toEqual(['Beto', expect.any(String), 'Ana', 'Maná 2  ·  Mano 0', 'SU TURNO']);
  expect(words(picture(s.act({ type: 'surrender' }))).slice(0, 3)).toEqual(['Beto', expect.any(String), 'GANA']);
});

it("puts the deck's name for one that the font cannot draw", () => {
  expect(words(picture(scene(), ['Ana', '桜🔥']))[0]).toBe('Prueba');
});

it('marks both cells of the last move, also after the turn has passed', () => {
  const rings = (s) => picture(s).split(`stroke="${INK.accent}" stroke-width="7"`).length - 1;
  expect([rings(scene()), rings(scene().move('C7', 'C5').pass())]).toEqual([0, 2]);
});

it('keeps any name as text, short enough to fit', () => {
  const svg = picture(scene().ally('A1', unit({ name: '<a>&"\u0000\ud800\uffff' })), [
    '</text><image/>',
    'W'.repeat(500),
  ]);
  expect(new Resvg(svg, { font: { loadSystemFonts: false } }).width).toBe(PICTURE_WIDTH);
  expect(svg).not.toContain('<image');
  expect(words(svg)).toEqual(expect.arrayContaining(['&#60;a&#62;&#38;&#34;', `${'W'.repeat(14)}…`]));
});
