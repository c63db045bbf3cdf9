import type * as es from './es';

export const discord: typeof es.discord = {
  greeting: (prefix) => `Hello! Type ${prefix}help to see how to play.`,
  welcome: {
    title: '⚒️ There is nothing to play here yet',
    text: (prefix) =>
      'An admin can install the starter world with the first button: items, a shop, areas, enemies, quests and decks. ' +
      `All of it can be edited afterwards. The second is a guide to language, zone, channels and protections. To build a world of your own, see ${prefix}help.\n` +
      `¿Lo prefieres en español? Escribe antes ${prefix}config idioma es.`,
    install: 'Install the starter world',
    guide: 'Set up the server',
  },
  playElsewhere: (channels) => `This channel is not for playing. Go to ${channels}.`,
  privateBehind: 'This is for you alone. Press the button to see it.',
  showPrivate: 'Show privately',
  formBehind: 'Press the button to open the form.',
  openForm: 'Open form',
  askAgain: 'This can only be shown in private. Ask for it with a slash command (/).',
  inThread: "🧵 It goes on in this message's thread.",
  answered: 'Done.',
  failed: 'Something went wrong on my side. Check whether the command took effect before you repeat it.',
  plainly: 'Discord refused the full reply, so here is its text.',
  answeredUnseen: 'Done, but Discord would not let me show you the reply in private.',
  wholeText: 'full-text.txt',
  fileTooLarge: 'The file is too large for Discord. Download it through the HTTP API.',
  tooLongToEdit: (field) =>
    `"${field}" is too long for a Discord form and stays as it is. Change it by importing a file.`,
  uploadTooLarge: (megabytes) => `The file is over ${megabytes} MB. Split it and import each part.`,
  uploadLost: 'I could not download the file. Attach it again.',
  permissions: { EmbedLinks: 'Embed Links', AttachFiles: 'Attach Files' },
  lacking: (permissions) =>
    `I did nothing: in this channel I lack the permission "${permissions.join('" and "')}". ` +
    'Ask an admin for it, or use slash commands (/).',
  role: {
    waiting: (reason) =>
      `I cannot give you the role that you earned yet: ${reason} It is not lost: I will keep trying.`,
    granted: (role) => `You now have the role ${role}.`,
    ended: (role) => `Your time with the role ${role} is up.`,
    reasons: {
      unknown: 'that role does not exist in this server. Tell an admin.',
      managed: 'it belongs to a bot, an integration or the boosters, so nobody can hand it out. Tell an admin.',
      permission: 'I lack the permission "Manage Roles". Ask an admin for it.',
      above: "it is above my own role. An admin must move mine up in the server's settings.",
      powerful: 'it carries moderation powers, which the game does not hand out. An admin must take them off the role.',
      staff: 'it holds a staff right, which the game does not hand out.',
      refused: 'Discord refused it. Tell an admin.',
    },
  },
};
