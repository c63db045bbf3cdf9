import { type View, WORLD_SECTIONS } from '@fragua/contracts';
import { COLORS, findingLines, lines } from '@fragua/gateway/chat';
import type { Stored } from '@fragua/gateway/worlds';
import type { Finding } from '@fragua/kernel';
import type { Chat } from './texts';

export function storedView(
  { t }: Chat,
  title: string,
  stored: Stored,
  warnings: readonly Finding[],
  next?: string,
): View {
  const touched = WORLD_SECTIONS.filter((section) => Object.values(stored[section]).some((count) => count > 0));
  return {
    title,
    text:
      lines(
        touched.length === 0 && t.admin.noChanges,
        next,
        warnings.length > 0 && t.admin.warnings(warnings.length),
        ...findingLines(warnings),
      ) || undefined,
    fields: touched.map((section) => ({
      name: t.admin.sections[section],
      value: t.admin.stored(stored[section]),
      inline: true,
    })),
    color: warnings.length > 0 ? COLORS.waiting : COLORS.good,
  };
}
