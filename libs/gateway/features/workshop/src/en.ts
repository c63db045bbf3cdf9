import type { craftingRefusals } from '@fragua/contracts';
import { type RefusalTexts, wording } from '@fragua/gateway/chat';
import type * as es from './es';

export const workshop: typeof es.workshop = {
  recipe: wording({
    name: 'recipe',
    aliases: ['recipes'],
    summary: 'Shows how an item is crafted, smelted or mutated; without an item, every recipe.',
    args: { item: ['item', 'Its name or key'], page: ['page', 'Page number of the list'] },
    example: 'iron sword',
  }),
  craft: wording({
    name: 'craft',
    summary: 'Makes an item from the materials of its recipe.',
    args: {
      item: ['item', 'What to make'],
      quantity: ['quantity', 'A number, or "all" that your materials make; 1 by default'],
    },
    example: 'iron sword',
  }),
  smelt: wording({
    name: 'smelt',
    summary: 'Refines a raw material by burning fuel.',
    args: { item: ['item', 'What to smelt'], quantity: ['quantity', 'A number, "all" or "half"; 1 by default'] },
    example: 'raw iron 10',
  }),
  mutate: wording({
    name: 'mutate',
    summary: 'Turns an item into another. It shows you the cost and the odds first.',
    args: {
      item: ['item', 'What to change'],
      result: ['result', 'Into what, if there is a choice'],
      answer: ['answer', '"confirm" or "cancel", once you have seen the cost'],
    },
    example: 'iron sword',
  }),
  jobs: wording({
    name: 'jobs',
    summary: 'Shows what you are crafting and smelting, and how long it has left.',
    args: { page: ['page', 'Page number'] },
  }),
  cancel: wording({
    name: 'cancel',
    summary: 'Cancels a job: you get what is finished, and the materials of the rest back.',
    args: { job: ['job', 'Its number or its item; not needed if there is only one'] },
    example: '2',
  }),

  icons: { craft: '🔨', smelt: '🔥', mutation: '✨' },
  verbs: { craft: 'Craft', smelt: 'Smelt', mutation: 'Mutate' },
  recipeOf: (item) => `Recipe: ${item}`,
  recipeBook: '📜 Recipes',
  noRecipes: (say) => `There are no recipes here yet. An admin adds them with ${say.command('item-edit')}.`,
  recipeHint: (say) => `Type ${say.command('recipe')} and a name to see what you are missing.`,
  youHave: (count) => `you have ${count}`,
  time: (duration) => `Time: ${duration} a unit`,
  odds: (percent) => `Success: ${percent}`,
  level: (level) => `Level ${level}`,
  cost: (goods) => `Cost: ${goods}`,
  keptOnFail: 'If it fails, you lose the cost but keep the item.',
  lostOnFail: 'If it fails, you lose the cost and the item.',
  moreMutations: (count) => `Mutations that do not fit here: ${count}`,

  spent: (goods) => `You used ${goods}.`,
  made: (goods) => `You get ${goods}.`,
  failed: (count, one) => (one ? '1 unit failed.' : `${count} units failed.`),
  started: (job, goods, duration) =>
    `Job ${job} is under way: ${goods}. It ends in ${duration} and reaches your inventory by itself.`,
  finished: (player, job) => `${player}, your job ${job} has finished.`,
  cancelled: (job) => `Job ${job} cancelled.`,
  refunded: (goods) => `You get back ${goods}.`,
  jobsTitle: (running, limit) => `⚒️ Your jobs (${running} of ${limit})`,
  noJobs: (say) => `You have nothing under way. Start with ${say.command('craft')} or ${say.command('smelt')}.`,
  endsIn: (duration) => `Ends in ${duration}`,
  delivering: 'Being delivered…',
  cancelJob: (job) => `Cancel ${job}`,
  seeJobs: 'See jobs',
  refresh: 'Refresh',

  confirm: 'Confirm',
  decline: 'Cancel',
  askToConfirm: (say) => `Press Confirm or type ${say.command('mutate confirm')}.`,
  chooseResult: 'Choose the result',
  declined: 'Mutation cancelled. You spent nothing.',
  mutated: (from, to) => `Success! ${from} has become ${to}.`,
  kept: (from) => `The mutation failed, but you keep ${from}.`,
  lost: (from) => `The mutation failed and you lost ${from}.`,
  staleQuote: (say) =>
    `That confirmation was used, has lapsed or its terms have changed, so nothing was spent. Type ${say.command('mutate')} and the item again.`,
};

export const refusals: RefusalTexts<typeof craftingRefusals> = {
  not_craftable: ({ item }, say) =>
    `${say.asset(item)} cannot be crafted. See what can with ${say.command('recipe')}, or where it comes from with ${say.command('item')} and its name.`,
  not_smeltable: ({ item }, say) =>
    `${say.asset(item)} cannot be smelted. Name the raw material, not the result; ${say.command('recipe')} lists them.`,
  not_mutable: ({ item, result }, say) =>
    `${say.asset(item)} does not turn into ${result ? say.asset(result) : 'anything'}. ${say.command('recipe')} and a name shows an item's mutations.`,
  too_many_jobs: ({ limit }, say) =>
    `Your workshop is full: the most jobs at a time is ${limit}. Wait for one to end (${say.command('jobs')}) or use ${say.command('cancel')}.`,
  no_job: (_, say) => `You have no such job under way; it may have finished. See yours with ${say.command('jobs')}.`,
  which_job: ({ jobs }, say) =>
    `You have several jobs. Say which: ${say.list(
      jobs.map((job) => say.command(`cancel ${job}`)),
      'disjunction',
    )}. See them with ${say.command('jobs')}.`,
  which_mutation: ({ item, results }, say) =>
    `${say.asset(item)} can turn into ${say.list(
      results.map((result) => say.asset(result)),
      'disjunction',
    )}. Choose a result, or type it after the item.`,
  nothing_to_confirm: (_, say) =>
    `You have no such mutation waiting to be confirmed. First type ${say.command('mutate')} and the item to see the cost and the odds.`,
};
