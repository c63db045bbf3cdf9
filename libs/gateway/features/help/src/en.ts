import type * as es from './es';

export const help: typeof es.help = {
  help: {
    name: 'help',
    aliases: ['commands'],
    summary: 'Lists the commands, or explains one.',
    args: { command: ['command', 'The one to explain'], member: ['subcommand', 'Its second word, if it has one'] },
    example: 'buy',
  },
  title: '📖 Help',
  firstSteps: (say) =>
    `New here? Claim your ${say.command('daily')}, visit the ${say.command('shop')} and pick where to fight in ${say.command('areas')}.`,
  topics: {
    player: '🧑 Player',
    shop: '🛒 Shop',
    items: '🎒 Items',
    fights: '⚔️ Fights',
    workshop: '🔨 Workshop',
    duels: '🃏 Duels',
    admin: '🛠️ Admin',
  },
  pickTopic: 'See a topic',
  more: (say) => `${say.command('help buy')} explains one command`,
  example: (text) => `Example: ${text}`,
  alsoCalled: (names) => `Also: ${names}`,
  inGroup: 'In this group',
  adminsOnly: 'Admins only.',
};
