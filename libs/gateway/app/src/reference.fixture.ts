import { TOPICS } from '@fragua/contracts';
import { helpTexts } from '@fragua/features/help';
import { type CommandTable, usageOf, wordingOf } from '@fragua/gateway/chat';
import type { Language } from '@fragua/kernel';

const GENERATED = '<!-- Generated from the command table: UPDATE_DOCS=1 npm test -- reference.spec -->';

const TEXTS = {
  es: {
    introduction: `# Comandos

${GENERATED}

[In English](commands.md)

Salvo que se diga otra cosa, un comando vale como \`!nombre\`, como \`@bot nombre\`, con barra y en el chat de la página, con su nombre en
español o en inglés en cualquier servidor. \`<…>\` es obligatorio y \`[…]\` opcional. \`!ayuda NOMBRE\` explica uno en el chat. La
[guía para jugar](playing.es.md) dice cómo se escriben los nombres y las cantidades.`,
    columns: '| Comando | Qué hace | También |',
    adminsOnly: 'Solo para el staff.',
    noSlash: 'Sin comando de barra.',
  },
  en: {
    introduction: `# Chat commands

${GENERATED}

[En español](commands.es.md)

Unless it says otherwise, a command works as \`!name\`, as \`@bot name\`, as a slash command and in the page's chat, under its Spanish or
its English name in any server. \`<…>\` is required and \`[…]\` optional. \`!help NAME\` explains one in chat. The
[player's guide](playing.md) says how names and amounts are typed.`,
    columns: '| Command | What it does | Also |',
    adminsOnly: 'Admins only.',
    noSlash: 'No slash command.',
  },
};

/** The command reference in one language, as Markdown. */
export function referenceOf(table: CommandTable, language: Language): string {
  const texts = TEXTS[language];
  const sections = TOPICS.map((topic) => {
    const rows = table.commands.flatMap((command) => {
      const [own, other] = [wordingOf(command, language), wordingOf(command, language === 'es' ? 'en' : 'es')];
      if (command.topic !== topic || !own || !other) return [];
      const choices = Object.entries(command.args).flatMap(([name, { choices: values, hidden }]) => {
        const spellings = Object.values(values ?? {}).map(([es, en]) => ({ es, en })[language]);
        return values && !hidden ? [`_${own.args[name]?.[0]}_: ${spellings.join(', ')}.`] : [];
      });
      const does = [
        own.summary,
        ...choices,
        ...(command.admin && topic !== 'admin' ? [texts.adminsOnly] : []),
        ...(command.slash === false ? [texts.noSlash] : []),
      ].join(' ');
      const also = [...new Set([...(own.aliases ?? []), other.name])].filter((name) => name !== own.name);
      return [`| \`${usageOf(command, language)}\` | ${does} | ${also.join(', ')} |`];
    });
    const heading = helpTexts[language].help.topics[topic].replace(/^\S+ /, '');
    return [`## ${heading}`, '', texts.columns, '| --- | --- | --- |', ...rows].join('\n');
  });
  return `${[texts.introduction, ...sections].join('\n\n')}\n`;
}
