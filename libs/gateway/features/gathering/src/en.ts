import { lines } from '@fragua/gateway/chat';
import { itemKeyOf } from '@fragua/kernel';
import type * as es from './es';

const args = {
  area: ['area', 'Where; left out, one is chosen for you'],
  level: ['level', 'By default, the hardest within your reach'],
} as const;

export const gathering: typeof es.gathering = {
  gather: { name: 'gather', summary: 'Gathers materials in an area with your best tool.', args },
  mine: { name: 'mine', summary: 'Gathers with a pickaxe.', args },
  fish: { name: 'fish', summary: 'Gathers with a rod.', args },
  chop: { name: 'chop', summary: 'Gathers with an axe.', args },
  place: (area, level) => `${area}, level ${level}`,
  found: 'You found:',
  boosted: (multipliers) => `🎉 Boosted: ${multipliers}`,
  nothingFound: 'Nothing came up this time.',
  usedTool: (tool) => `With ${tool}`,
  broke: (tool) => `${tool} broke: it is of no use until you repair it.`,
  readyIn: (time) => `You can gather here again in ${time}`,
  again: 'Again',
  waits: 'Waits',
  repair: (tool) => `Repair ${tool}`,
  buy: (tool) => `Buy ${tool}`,
};

export const refusals: typeof es.refusals = {
  no_gathering({ area, level, tool }, say) {
    const where = level === null ? '' : ` at level ${level}`;
    if (area)
      return `There is nothing to gather in ${say.template(area.name)}${where}. See its levels with ${say.command(`areas ${area.key}`)}.`;
    return `No area has anything to gather${where}${tool === null ? '' : ` with that tool (${say.tool(tool)})`}. See them with ${say.command('areas')}; an admin can add gathering with ${say.command('area-level')}.`;
  },
  no_tool: ({ area, level, tool, minTier, options, broken, weak, worn }, say) =>
    lines(
      `To gather in ${say.template(area.name)}, level ${level}, you need in your bag: ${say.tool(tool, minTier)}.`,
      broken && `${say.asset(broken)} is broken. Mend it with ${say.command(`repair ${itemKeyOf(broken)}`)}.`,
      weak && `${say.asset(weak)} is of a lower tier.`,
      worn && `You have ${say.asset(worn)} on. Move it to your bag with ${say.command(`unequip ${itemKeyOf(worn)}`)}.`,
      options[0]
        ? `${say.list(
            options.map((option) => say.asset(option)),
            'disjunction',
          )} will do; ${say.command(`item ${itemKeyOf(options[0])}`)} says where it comes from.`
        : `No such tool can be had right now. An admin can make one with ${say.command('item-create')}.`,
    ),
};
