import { TOPICS } from '@fragua/contracts';
import { helpTexts } from '@fragua/features/help';
import { type CommandTable, usageOf, wordingOf } from '@fragua/gateway/chat';

const INTRODUCTION = `# Chat commands

<!-- Generated from the command table: UPDATE_DOCS=1 npm test -- reference.spec -->

Unless it says otherwise, a command works as \`!name\`, as \`@bot name\`, as a slash command and through the HTTP chat route, under its Spanish or
its English name in any guild. \`<…>\` is required and \`[…]\` optional. \`!ayuda NAME\` or \`!help NAME\` explains one in
chat. The [player's guide](playing.md) says how names and amounts are typed.`;

/** The command reference, as Markdown. */
export function referenceOf(table: CommandTable): string {
  const sections = TOPICS.map((topic) => {
    const rows = table.commands.flatMap((command) => {
      const [es, en] = [wordingOf(command, 'es'), wordingOf(command, 'en')];
      if (command.topic !== topic || !es || !en) return [];
      const choices = Object.entries(command.args).flatMap(([name, { choices: values, hidden }]) => {
        const spellings = Object.values(values ?? {}).map(([spanish, english]) =>
          spanish === english ? spanish : `${spanish}/${english}`,
        );
        return values && !hidden ? [`_${en.args[name]?.[0]}_: ${spellings.join(', ')}.`] : [];
      });
      const does = [
        en.summary,
        ...choices,
        ...(command.admin && topic !== 'admin' ? ['Admins only.'] : []),
        ...(command.slash === false ? ['No slash command.'] : []),
      ].join(' ');
      const aliases = [...new Set([...(es.aliases ?? []), ...(en.aliases ?? [])])].join(', ');
      return [`| \`${usageOf(command, 'es')}\` | \`${usageOf(command, 'en')}\` | ${does} | ${aliases} |`];
    });
    const heading = helpTexts.en.help.topics[topic].replace(/^\S+ /, '');
    return [
      `## ${heading}`,
      '',
      '| Spanish | English | What it does | Also |',
      '| --- | --- | --- | --- |',
      ...rows,
    ].join('\n');
  });
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`;
}
