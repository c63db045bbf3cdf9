import type { gatheringRefusals } from '@fragua/contracts';
import { lines, type RefusalTexts, wording } from '@fragua/gateway/chat';
import { itemKeyOf } from '@fragua/kernel';

const args = {
  area: ['área', 'Dónde; sin ella, se elige sola'],
  level: ['nivel', 'Por defecto, el más difícil a tu alcance'],
} as const;

export const gathering = {
  gather: wording({ name: 'recolectar', summary: 'Recoge materiales en un área con tu mejor herramienta.', args }),
  mine: wording({ name: 'minar', aliases: ['mina', 'picar'], summary: 'Recolecta con un pico.', args }),
  fish: wording({ name: 'pescar', aliases: ['pesca'], summary: 'Recolecta con una caña.', args }),
  chop: wording({ name: 'talar', summary: 'Recolecta con un hacha.', args }),
  place: (area: string, level: number): string => `${area}, nivel ${level}`,
  found: 'Has conseguido:',
  boosted: (multipliers: string): string => `🎉 Con evento: ${multipliers}`,
  nothingFound: 'Esta vez no ha salido nada.',
  usedTool: (tool: string): string => `Con ${tool}`,
  broke: (tool: string): string => `${tool} se ha roto: no sirve hasta que lo repares.`,
  readyIn: (time: string): string => `Podrás repetir aquí en ${time}`,
  again: 'Otra vez',
  waits: 'Esperas',
  repair: (tool: string): string => `Reparar ${tool}`,
  buy: (tool: string): string => `Comprar ${tool}`,
};

export const refusals: RefusalTexts<typeof gatheringRefusals> = {
  no_gathering({ area, level, tool }, say) {
    const where = level === null ? '' : ` en el nivel ${level}`;
    if (area)
      return `En ${say.template(area.name)} no hay nada que recolectar${where}. Mira sus niveles con ${say.command(`areas ${area.key}`)}.`;
    return `Ninguna área tiene nada que recolectar${where}${tool === null ? '' : ` con ${say.tool(tool)}`}. Míralas con ${say.command('areas')}; quien administra puede añadir recolección con ${say.command('area-nivel')}.`;
  },
  no_tool: ({ area, level, tool, minTier, options, broken, weak, worn }, say) =>
    lines(
      `Para recolectar en ${say.template(area.name)}, nivel ${level}, necesitas en la bolsa: ${say.tool(tool, minTier)}.`,
      broken && `${say.asset(broken)} se ha roto. Arréglalo con ${say.command(`reparar ${itemKeyOf(broken)}`)}.`,
      weak && `${say.asset(weak)} es de un tier más bajo.`,
      worn &&
        `Llevas puesto ${say.asset(worn)}. Pásalo a la bolsa con ${say.command(`desequipar ${itemKeyOf(worn)}`)}.`,
      options[0]
        ? `Te sirve ${say.list(
            options.map((option) => say.asset(option)),
            'disjunction',
          )}; ${say.command(`item ${itemKeyOf(options[0])}`)} dice dónde se consigue.`
        : `Ahora mismo no se puede conseguir ninguna herramienta así. Quien administra puede crearla con ${say.command('item-crear')}.`,
    ),
};
