import { isItem, type Named } from '@fragua/kernel';
import type { Phrasing } from '../../phrasing';
import { lines } from '../../view';
import type * as es from '../es/refusals';
import { findingLines } from '../findings';
import { topicNames } from './topics';

function unknown(
  thing: string,
  remedy: (say: Phrasing) => string,
): (details: { name: string; suggestions: Named[] }, say: Phrasing) => string {
  return ({ name, suggestions }, say) =>
    lines(
      `This server has no ${thing} called “${name}”.`,
      suggestions.length > 0
        ? `Did you mean ${say.list(
            suggestions.map((near) => say.template(near.name)),
            'disjunction',
          )}?`
        : remedy(say),
    );
}

export const refusals: typeof es.refusals = {
  forbidden: ({ needs = 'either' }) =>
    ({
      either: "That is for the game's admins: it takes the Manage Server permission or the staff role.",
      content: 'That takes the content right, which you do not hold.',
      money: 'That takes the money right, which you do not hold.',
      grant: 'That takes the money right, which you do not hold.',
      both: 'That takes both rights, content and money.',
      manage: 'Only someone with the Manage Server permission changes who holds a right.',
    })[needs],
  invalid_input: ({ faults }) => lines('Some values are not valid:', ...findingLines(faults)),
  invalid_amount: ({ typed, max }, say) =>
    max === undefined
      ? `${typed === undefined ? 'That amount' : `“${typed}”`} will not do. Write a whole number from 1 to a trillion, such as 3, 1,000 or 1.5k, or “all” or “half”.`
      : `That is too many units at once: the most is ${say.number(max)}.`,
  idempotency_conflict: () => 'That id was already used for another command. Send this one with a new id.',
  too_large: ({ limit }, say) => `That is too large: the limit is ${say.number(limit)} bytes.`,
  unavailable: () => 'That part of the game is not answering right now. Nothing has changed; try again in a moment.',
  overloaded: () => 'The game is overloaded. Nothing has changed; try again in a moment.',
  season_ending: () =>
    'The season is being settled, and nothing can be earned, spent or moved meanwhile. Nothing has changed; try again in a moment.',
  erased: ({ own, seconds }, say) =>
    own
      ? `Your data in this server was erased. You can start afresh in ${say.duration(seconds)}.`
      : 'That person does not play in this server at present.',
  topic_disabled: ({ topic }) =>
    `The staff have switched off this part of the game: ${topicNames[topic]}. What you have under way can be finished or withdrawn.`,
  blocked: ({ own, player, until, reason }, say) => {
    const who = own ? 'You are' : `${player === undefined ? 'That person' : say.player(player)} is`;
    const end = until === null ? 'until staff lift the block' : `until ${say.date(until)}`;
    return `${who} blocked from the game in this server ${end}.${reason === undefined ? '' : ` Reason: ${reason}`}`;
  },
  internal_error: () =>
    'Something failed on our side, and nothing has changed. If it happens again, tell whoever hosts the bot.',
  unknown_command: ({ name, suggestions }, say) =>
    suggestions.length > 0
      ? `There is no command “${name}”. Did you mean ${say.list(
          suggestions.map((near) => say.command(near.name)),
          'disjunction',
        )}?`
      : `There is no command “${name}”. ${say.command('help')} lists them all.`,
  unknown_item: unknown(
    'item',
    (say) => `Check the spelling. Each server has its own items: ${say.command('item')} lists them.`,
  ),
  unknown_offer: unknown('offer', (say) => `See what is on sale in the ${say.command('shop')}.`),
  unknown_area: unknown('area', (say) => `${say.command('areas')} lists them.`),
  unknown_mob: unknown('mob', (say) => `${say.command('mob')} lists them.`),
  unknown_mutation: unknown('mutation', (say) => `${say.command('recipe')} shows what an item turns into.`),
  unknown_deck: unknown('deck', (say) => `${say.command('decks')} lists them.`),
  unknown_quest: unknown('quest', (say) => `${say.command('quests')} lists yours.`),
  unknown_achievement: unknown('achievement', (say) => `${say.command('achievements')} lists them.`),
  unknown_raid: unknown('raid', (say) => `${say.command('content list raids')} lists them.`),
  unknown_boost: unknown('boost', (say) => `${say.command('boosts')} lists them.`),
  unknown_income: unknown('income', (say) => `${say.command('content list incomes')} lists them.`),
  unknown_rank: unknown('rank', (say) => `${say.command('content list ranks')} lists them.`),
  unknown_setting: unknown('setting', (say) => `${say.command('config')} lists them.`),
  ambiguous: ({ name, choices }, say) =>
    `“${name}” could be several things. Pick one, or write its key: ${say.list(
      choices.map(({ key }) => key),
      'disjunction',
    )}.`,
  invalid_target: ({ reason, listing }, say) =>
    ({
      self: listing
        ? `That listing is your own. Take back what is left with ${say.command(`market withdraw ${listing}`)}.`
        : 'You cannot do that with yourself. Mention someone else.',
      bot: 'Bots do not play. Mention a person.',
      not_a_player: 'I cannot tell who that is. Mention someone in this server with @.',
    })[reason],
  not_enough: ({ player, missing }, say) =>
    lines(
      say.isSpeaker(player) ? 'You do not have enough:' : `${say.player(player)} does not have enough:`,
      ...missing.map(
        ({ asset, needed, held }) =>
          `• ${say.asset(asset)}: ${say.number(held)} of ${say.number(needed)} (${say.number(needed - held)} short)`,
      ),
      say.isSpeaker(player) &&
        (missing.some(({ asset }) => isItem(asset))
          ? `Check your ${say.command('inventory')}; ${say.command('item')} with a name shows where a thing comes from.`
          : `You can earn more with ${say.command('daily')}, ${say.command('explore')} or ${say.command('sell')}.`),
    ),
  bag_full: ({ player, needed, free }, say) =>
    `That does not fit in the bag of ${say.player(player)}. Slots needed: ${say.number(needed)}; free: ${say.number(free)}. Make room with ${say.command('sell')}.`,
  balance_limit: ({ player, asset, limit }, say) =>
    `${say.player(player)} would pass the most that one can hold: ${say.lot({ asset, quantity: limit })}. Try less.`,
  key_item: ({ item }, say) => `${say.asset(item)} is a key item: it cannot be given, traded or sold.`,
  level_too_low: ({ needed, level }, say) =>
    `Your level is too low: it takes ${needed} and you are ${level}. Earn XP with ${say.command('explore')}, and see how far you are in your ${say.command('profile')}.`,
  cooldown: ({ seconds, boss }, say) =>
    `${boss ? `${say.template(boss.name)} is not back yet` : 'Not yet'}. Try again in ${say.duration(seconds)}.`,
  stale: () => 'That button was used already, or things have changed since, so I did nothing. Use the latest message.',
  revision_conflict: ({ key, revision }) =>
    `Someone else changed “${key}” while you were editing (it is at revision ${revision}). Look at their changes before you save.`,
  too_many_entries: ({ limit }, say) =>
    `A server holds up to ${say.number(limit)} entries of each kind. Retire some with ${say.command('content')}.`,
  missing_argument: ({ argument }) => `Something is missing: ${argument}.`,
  invalid_argument: ({ argument, typed }) =>
    argument === undefined ? `“${typed}” is one thing too many.` : `“${typed}” is not a valid ${argument}.`,
  unknown_action: () => 'That button has expired. Type the command again.',
  not_yours: () => "That button is someone else's. Type the command to get your own.",
  invalid_world: ({ errors }) =>
    lines(`Nothing was stored. Errors in the file: ${errors.length}.`, ...findingLines(errors)),
  world_full: ({ section, size, limit, withRetired }, say) =>
    withRetired
      ? `With the retired ones, “${section}” would take ${say.number(size)} bytes, and the limit is ${say.number(limit)}. Reuse the keys of retired entries, or make those smaller.`
      : `“${section}” would take ${say.number(size)} bytes, and a server holds ${say.number(limit)} of each kind. Make some entries smaller, or retire them with ${say.command('content')}.`,
  too_heavy: ({ seconds, megabytes }, say) =>
    `That takes more than ${say.number(seconds)} s or ${say.number(megabytes)} MB of memory, so I stopped. Split the file, or make the world smaller.`,
  forecast_running: () => 'A forecast is already running in this server. Wait for it to finish.',
  import_incomplete: ({ stored, parts }) =>
    `The import was cut short after ${stored} of ${parts} parts. Import the same file again to complete it.`,
  invalid_setting: ({ name, message }) => `That value will not do for ${name}: ${message}`,
};
