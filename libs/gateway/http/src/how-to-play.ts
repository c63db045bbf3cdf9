import { linkTo } from './page-address';

const FIRST_COMMANDS = ['!daily', '!tienda', '!ayuda'];

function quoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/** Lines to paste. Single quotes keep a shell from reading `!` as its history. */
export function howToPlay(url: string, publicUrl: string, token: string): string[] {
  const chat = (text: string): string =>
    `  curl ${url}/v1/guilds/demo/chat -H ${quoted(`Authorization: Bearer ${token}`)} -H 'Content-Type: application/json' -d ${quoted(JSON.stringify({ user: 'ana', text }))}`;
  return [
    `Play in your browser: ${linkTo(publicUrl, token)}`,
    '',
    'Or from a terminal:',
    ...FIRST_COMMANDS.map(chat),
    '',
    `API reference: ${publicUrl}/docs`,
    `API token: ${token}`,
  ];
}
