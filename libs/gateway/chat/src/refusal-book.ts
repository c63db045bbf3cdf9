import { isRefusalCode, REFUSALS } from '@fragua/contracts';
import type { Language, Refusal } from '@fragua/kernel';
import type { Phrasing } from './phrasing';
import { COMMON_TEXTS, type InLanguages } from './texts';
import type { RefusalTexts } from './texts/wording';

export type SomeRefusalTexts = InLanguages<Partial<RefusalTexts<typeof REFUSALS>>>;

/** The words for every refusal, gathered from the features: any command may meet another feature's. */
export class RefusalBook {
  constructor(private readonly parts: readonly SomeRefusalTexts[]) {}

  /** What is wrong and what to do next. A service that is newer than the gateway may give a code that has no text yet. */
  textOf({ code, details }: Refusal, say: Phrasing): string {
    const { refusals, refusedAs } = COMMON_TEXTS[say.language];
    if (!isRefusalCode(code)) return refusedAs(code);
    const all: SomeRefusalTexts[Language][] = [refusals, ...this.parts.map((part) => part[say.language])];
    // The schema of this very code vouches for the details.
    const word = all.find((texts) => texts[code])?.[code] as ((details: unknown, say: Phrasing) => string) | undefined;
    const parsed = REFUSALS[code].safeParse(details);
    return word && parsed.success ? word(parsed.data, say) : refusedAs(code);
  }
}
