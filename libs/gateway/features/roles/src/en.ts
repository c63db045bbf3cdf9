import type * as es from './es';

export const roles: typeof es.roles = {
  collect: { name: 'collect', summary: 'Claims the income of your Discord roles.', args: {} },
  collected: (goods) => `💰 You collected ${goods}.`,
  paid: (name, goods, time) => `• ${name}: ${goods}; again in ${time}`,
  waiting: (name, time) => `• ${name}: you can collect it in ${time}`,
};

export const refusals: typeof es.refusals = {
  no_income: ({ offered }, say) =>
    offered.length === 0
      ? `No role has an income here. An admin can add one with ${say.command('income')}.`
      : `None of your roles has an income. Those paid here: ${say.list(offered.map((name) => say.template(name)))}.`,
  roles_unknown: (_, say) =>
    `I cannot see your Discord roles right now. Use ${say.command('collect')} in the server, or try again later.`,
  role_unavailable: () =>
    'I cannot give that offer\'s role right now, so you paid nothing. An admin must check that it exists, lies below my own and is no staff role, and that I have "Manage Roles".',
  role_held: ({ owed }) =>
    `${owed ? 'That role is already on its way' : 'You already have that role'}, so you paid nothing.`,
  role_forbidden({ role, name = role, reason }) {
    const why = {
      managed: 'it belongs to everyone, a bot, an integration or the boosters, so nobody can give it',
      staff: 'it holds a staff right',
      powerful: 'it carries moderation powers',
      beyond_editor: 'Discord would not let you give it: you need "Manage Roles" and a role above it',
      unverified: 'I cannot ask Discord right now whether you could give it. Try again later, or from the server',
    }[reason];
    return `The game cannot hand out the role "${name}": ${why}.`;
  },
};
