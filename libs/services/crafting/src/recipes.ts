import { crafting, inventory, refuse } from '@fragua/contracts';
import { done, handle, itemKeyOf, pageOf, readSettings } from '@fragua/kernel';
import { mutationsAround } from './mutations';
import { craftingTerms, smeltingTerms } from './terms';
import { workshops } from './workshop';

const LARGEST_PAGE = 500;

export const recipeHandlers = [
  handle(crafting.recipe, async (work, { item: name }) => {
    const found = await work.ask(inventory.describeItem, { name });
    if (found.status === 'refused') return found;
    const { asset, item, retired, smeltedFrom } = found.data;
    const ores = await Promise.all(
      (retired ? [] : smeltedFrom)
        .filter((ore) => ore !== asset)
        .slice(0, crafting.MAX_WAYS)
        .map((ore) => work.ask(inventory.items.get, { name: itemKeyOf(ore) })),
    );
    const { fuelItem } = await readSettings(work, crafting.settings);
    const processes = [
      retired ? undefined : craftingTerms(item),
      smeltingTerms(item, fuelItem),
      ...ores.map((ore) => (ore.status === 'done' ? smeltingTerms(ore.data.definition, fuelItem) : undefined)),
    ].filter((process) => process !== undefined);
    const all = (await mutationsAround(work, item.key)).filter(({ to }) => !retired || to !== asset);
    if (processes.length + all.length === 0) return refuse('not_craftable', { item: asset });

    const { player } = work.actor;
    const { batches } = player === undefined ? workshops.initial : await work.read(workshops, player);
    const mutations = all.slice(0, crafting.MAX_WAYS);
    return done({ item: asset, processes, mutations, moreMutations: all.length - mutations.length, batches });
  }),

  handle(crafting.recipes, async (work, paging) => {
    const { fuelItem } = await readSettings(work, crafting.settings);
    const processes: (crafting.Process | undefined)[] = [];
    const obtainable = new Set<string>();
    let cursor: string | undefined;
    do {
      const page = await work.ask(inventory.items.list, { cursor, limit: LARGEST_PAGE });
      if (page.status === 'refused') return page;
      for (const { key, definition } of page.data.rows) {
        obtainable.add(key);
        processes.push(craftingTerms(definition), smeltingTerms(definition, fuelItem));
      }
      cursor = page.data.next ?? undefined;
    } while (cursor !== undefined);
    const usable = processes
      .filter((each) => each !== undefined)
      .filter(({ product }) => obtainable.has(itemKeyOf(product)));
    return done(
      pageOf(
        usable.sort((a, b) => a.level - b.level),
        paging,
      ),
    );
  }),
];
