import { combat, type Control, type Field, type Menu } from '@fragua/contracts';
import { arg, COLORS, lines, optional, type Outcome, Pager } from '@fragua/gateway/chat';
import { isItem, itemKeyOf } from '@fragua/kernel';
import { dotted, fitting, pictureOf, prizeText, range } from './figures';
import { type Chat, chatCommand } from './texts';

const AREAS_PER_PAGE = 6;
const LEVELS_PER_PAGE = 4;
const BLURB = 200;
const ROOM_FOR_FINDS = 160;
const ROOM_FOR_A_LIST = 220;
const ROOM_FOR_A_PRIZE = 100;

/** A row with one menu, unless there is nothing to choose. */
export function menuRow(label: string, options: Menu['options']): Control[][] {
  return options.length > 0 ? [[{ kind: 'menu', label, options }]] : [];
}

function advice({ t, say }: Chat, { minLevel, maxLevel, danger, biome }: combat.AreaCard): string {
  const texts = t.fights.world;
  const term = (word: string): string => texts.terms.get(word.toLowerCase()) ?? say.template(word);
  return dotted(
    texts.forLevels(minLevel, maxLevel !== null && maxLevel >= minLevel ? maxLevel : null),
    danger && texts.danger(term(danger)),
    biome && texts.biome(term(biome)),
  );
}

function areaField(chat: Chat, area: combat.AreaCard, playerLevel: number): Field {
  const { t, say } = chat;
  const { name, description, minLevel, openLevel, lastLevel } = area;
  const barred = playerLevel < minLevel;
  const blurb = [...say.template(description)];
  return {
    name: `${barred ? '🔒' : area.peaceful ? '🧺' : '🧭'} ${say.template(name)}`,
    value: lines(
      blurb.length > BLURB ? `${blurb.slice(0, BLURB - 1).join('')}…` : blurb.join(''),
      advice(chat, area),
      area.gathers && t.fights.world.hasGathering,
      openLevel === null || lastLevel === null
        ? t.fights.world.noLevels
        : !barred && !area.peaceful && t.fights.world.reached(openLevel, lastLevel),
    ),
  };
}

/** @param go the command that picking an area runs */
export function showAreas(
  chat: Chat,
  page?: number,
  go: 'explore' | 'hunt' | 'boss' = 'explore',
  text?: string,
): Promise<Outcome> {
  const { t, say, player } = chat;
  const texts = t.fights.world;
  const pager = new Pager(page, AREAS_PER_PAGE);
  return pager.answer(
    (paging) => chat.ask(combat.atlas, { player, ...paging }),
    (atlas) => {
      const { rows, playerLevel, version, total } = atlas;
      const { footer, controls } = pager.navigation(chat, 'areas', {}, atlas);
      const option = ({ key, name }: combat.AreaCard, command: string, more = {}): Menu['options'][number] => ({
        label: say.template(name),
        action: chat.action(command, { area: key, ...more }),
      });
      const enterable = rows.filter(({ minLevel, lastLevel }) => lastLevel !== null && playerLevel >= minLevel);
      return {
        title: texts.areasTitle,
        text: total === 0 ? texts.noAreas(say) : text,
        fields: rows.map((area) => areaField(chat, area, playerLevel)),
        footer,
        color: COLORS.plain,
        controls: [
          ...menuRow(
            go === 'boss' ? texts.bossMenu : texts.exploreMenu,
            enterable.filter(({ peaceful }) => !peaceful).map((area) => option(area, go, { version })),
          ),
          ...menuRow(
            texts.gatherMenu,
            enterable.filter(({ gathers }) => gathers && go === 'explore').map((area) => option(area, 'gather')),
          ),
          ...menuRow(
            texts.lookMenu,
            rows.map((area) => option(area, 'areas')),
          ),
          ...controls,
        ],
        replaces: true,
      };
    },
  );
}

function gatherLines(chat: Chat, { tool, minTier, cooldown, finds }: combat.GatherCard): string {
  const { t, say, facts } = chat;
  const shown = finds
    .filter(({ asset }) => !isItem(asset) || facts.items.get(itemKeyOf(asset))?.retired === false)
    .map(({ asset, chance }) => `${say.asset(asset)} ${say.percent(chance)}`);
  return lines(
    t.fights.world.gathering(tool && say.tool(tool, minTier), cooldown > 0 ? say.duration(cooldown) : null),
    fitting(chat, shown, ' · ', ROOM_FOR_FINDS),
  );
}

function levelField(chat: Chat, card: combat.LevelCard): Field {
  const { t, say } = chat;
  const { world: texts, progress } = t.fights;
  const { level, open, cleared, winsLeft, minLevel, items, mobs, boss, coins, gather, bossWait, firstWin } = card;
  const isPeaceful = gather !== null && mobs.length === 0 && !boss;
  const spawns = mobs.map(({ name, chance }) => `${say.template(name)} ${say.percent(chance)}`);
  const needed = items.map((lot) => say.lot(lot));
  const bossName = boss && say.template(boss.name);
  const goal = bossName
    ? winsLeft > 0
      ? progress.toBoss(winsLeft, bossName)
      : progress.bossReady(bossName)
    : progress.toNext(winsLeft);
  return {
    name: `${isPeaceful && open ? '🧺' : cleared ? '✅' : open ? '▶️' : '🔒'} ${texts.level(level)}`,
    value:
      lines(
        fitting(chat, spawns, ' · ', ROOM_FOR_A_LIST),
        minLevel > 1 && texts.needsLevel(minLevel),
        needed.length > 0 && texts.needsItems(fitting(chat, needed, ', ', ROOM_FOR_A_LIST)),
        coins && texts.extraCoins(range(chat, coins), chat.say.currencyTitle('coins')),
        open && !cleared ? goal : bossName && texts.boss(bossName),
        gather && gatherLines(chat, gather),
        bossWait > 0 && texts.bossBack(say.duration(bossWait)),
        firstWin && texts.firstWin(prizeText(chat, firstWin, ROOM_FOR_A_PRIZE)),
      ) || t.units.nothing,
  };
}

function showArea(chat: Chat, name: string, page: number | undefined): Promise<Outcome> {
  const { t, say, player } = chat;
  const texts = t.fights.world;
  const pager = new Pager(page, LEVELS_PER_PAGE);
  return pager.answer(
    (paging) => chat.ask(combat.describeArea, { player, name, ...paging }),
    (described) => {
      const { area, rows, playerLevel, version, total } = described;
      const { footer, controls } = pager.navigation(chat, 'areas', { area: area.key }, described);
      const enterable = rows.filter(({ open, minLevel }) => open && playerLevel >= minLevel);
      const options = (command: string, levels: readonly combat.LevelCard[]): Menu['options'] =>
        levels.map(({ level }) => ({
          label: texts.level(level),
          action: chat.action(command, { area: area.key, level, version }),
        }));
      const withMobs = enterable.filter(({ mobs }) => mobs.length > 0);
      const withBoss = enterable.filter(
        ({ boss, bossWait, winsLeft, cleared }) => boss && bossWait === 0 && (winsLeft === 0 || cleared),
      );
      return {
        title: `🧭 ${say.template(area.name)}`,
        text: lines(say.template(area.description), advice(chat, area), total === 0 && texts.noLevels),
        fields: rows.map((card) => levelField(chat, card)),
        image: pictureOf(chat, { ...area, image: area.imageUrl }),
        footer,
        color: COLORS.plain,
        controls: [
          ...menuRow(texts.exploreMenu, options('explore', withMobs)),
          ...menuRow(texts.bossMenu, options('boss', withBoss)),
          ...menuRow(
            texts.gatherMenu,
            options(
              'gather',
              enterable.filter(({ gather }) => gather),
            ),
          ),
          [...controls.flat(), chat.button(texts.areasTitle, 'areas')],
        ],
        replaces: true,
      };
    },
  );
}

export const areas = chatCommand({
  id: 'areas',
  topic: 'fights',
  args: { area: optional(arg.area), page: optional(arg.number) },
  wording: (t) => t.fights.world.areas,
  run: (chat, { area, page }) => (area === undefined ? showAreas(chat, page) : showArea(chat, area, page)),
});
