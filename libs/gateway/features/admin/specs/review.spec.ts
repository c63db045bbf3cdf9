import { TestApi, textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const salt = { key: 'sal', name: 'Sal', type: 'material', value: { coins: 30 } };
const rat = { key: 'rata', name: 'Rata', tier: 1, base: { hp: 5, attack: 1 } };
const cheap = JSON.stringify({ offers: [{ itemKey: 'sal', price: { coins: 10 } }] });
const codes = ({ data }) => data.warnings.map(({ code }) => code);

describe('mundo revisar', () => {
  it('tells what a file brings, stores it only on import, and lists old warnings only when asked', async () => {
    const admin = await (await game.guild({ items: [salt], mobs: [rat] })).admin();
    expect(textOf(await admin.say(`!mundo revisar ${cheap}`))).toContain('comprar 1 sal → vender 1 sal');
    expect(codes(await admin.say('!mundo revisar'))).toEqual(['unused_mob']);
    expect(codes(await admin.say(`!mundo importar ${cheap}`))).toEqual(['money_loop']);
    expect(codes(await admin.say(`!mundo importar ${cheap}`))).toEqual([]);
    expect(codes(await admin.say('!mundo revisar'))).toEqual(['money_loop', 'unused_mob']);
  });

  it('sends a long list as a file', async () => {
    const mobs = Array.from({ length: 60 }, (_, n) => ({ ...rat, key: `rata${n}` }));
    const { view } = await (await (await game.guild({ mobs })).admin()).say('!mundo revisar');
    expect([view.text!.length < 4096, view.file!.content.split('\n').length]).toEqual([true, 60]);
  });

  it('is run on a save in an editor', async () => {
    const offers = [{ itemKey: 'sal', price: { coins: 20 } }];
    const admin = await (await game.guild({ items: [salt], offers, mobs: [rat] })).admin();
    const form = await admin.press(await admin.say('!offer-editar sal'), 'Precio');
    const edited = await admin.submit(form, { [form.view.form!.inputs[0]!.name]: '{"coins": 10}' });
    expect(codes(await admin.press(edited, 'Guardar'))).toEqual(['money_loop']);
  });

  it('is run on a return to an earlier revision, and on a restore', async () => {
    const admin = await (await game.guild({ items: [salt], mobs: [rat] })).admin();
    const returnTo = async (entry, revision) =>
      admin.press(await admin.press(await admin.say(`!revisiones ${entry}`), revision), 'Volver');
    await admin.say(`!mundo importar ${cheap}`);
    await admin.say(`!mundo importar ${JSON.stringify({ offers: [{ itemKey: 'sal', price: { coins: 20 } }] })}`);
    const looped = await returnTo('oferta sal', '#1');
    expect(codes(looped)).toEqual(['money_loop']);
    expect(textOf(looped)).toContain('comprar 1 sal → vender 1 sal');

    await admin.say('!contenido retirar objeto sal');
    expect(codes(await admin.say('!contenido restaurar objeto sal'))).toEqual(['money_loop']);
    expect((await returnTo('objeto sal', '#2')).data.warnings).toMatchObject([
      { code: 'unknown_reference', path: 'offers.sal.itemKey', message: expect.stringContaining('retirado') },
    ]);
  });

  it('is run on a change of a setting', async () => {
    const admin = await (
      await game.guild({ items: [salt], offers: [{ itemKey: 'sal', price: { coins: 20 } }] })
    ).admin();
    expect((await admin.say('!config sellPercent 60')).view.text).toBeUndefined();
    expect(textOf(await admin.say('!config sellPercent 90'))).toContain('comprar 1 sal → vender 1 sal');
  });
});

it('serves the check and the forecast over HTTP, and stores nothing', async () => {
  const areas = [{ key: 'granero', name: 'Granero', levels: [{ mobs: ['rata'] }] }];
  const guild = await game.guild({ settings: { exploreCooldown: 600 }, items: [salt], mobs: [rat], areas });
  const world = `/v1/guilds/${guild.id}/world`;
  const api = await TestApi.start(game.gateway);
  try {
    expect((await api.post(`${world}/check`, JSON.parse(cheap))).body.warnings).toMatchObject([{ code: 'money_loop' }]);
    expect((await api.get(`${world}/check`)).body).toEqual({ warnings: [] });
    expect((await api.get(`${world}/forecast?hours=2&seed=7`)).body.forecast).toMatchObject({ hours: 2, seed: '7' });
    expect((await api.get(`${world}/forecast?hours=999`)).body.code).toBe('invalid_input');
    const { forecast, before } = (await api.post(`${world}/forecast`, JSON.parse(cheap))).body;
    expect([before.items[0].seconds, forecast.items[0].seconds]).toEqual([null, 0]);
  } finally {
    await api.stop();
  }
});
