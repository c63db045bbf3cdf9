import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { Icon } from '../parts/icon';
import { recall, remember } from '../session/stored';
import { type Language, TEXTS, TextsContext, useTexts } from '../texts';

type Theme = 'light' | 'dark';

/** What is not chosen follows the browser. */
interface Chosen {
  readonly language?: Language;
  readonly theme?: Theme;
}

const ChoosingContext = createContext<Chosen & { choose(change: Chosen): void }>({ choose: () => undefined });

function browserLanguage(): Language {
  return navigator.languages.find((tag) => /^(es|en)\b/.test(tag))?.startsWith('es') ? 'es' : 'en';
}

/** It changes under an open page, as when a phone turns dark at dusk. */
function useBrowserTheme(): Theme {
  const [query] = useState(() => matchMedia('(prefers-color-scheme: dark)'));
  // Reading `matches` at every render would make Chromium skip some of its events.
  const [isDark, setDark] = useState(() => query.matches);
  useLayoutEffect(() => {
    const follow = (): void => setDark(query.matches);
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, [query]);
  return isDark ? 'dark' : 'light';
}

export function WithPreferences({ children }: { readonly children: ComponentChildren }): VNode {
  const [chosen, setChosen] = useState(() => recall<Chosen>('localStorage', 'preferences') ?? {});
  const { language = browserLanguage(), theme } = chosen;
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset['theme'] = theme ?? 'system';
    remember('localStorage', 'preferences', chosen);
  }, [chosen]);
  return (
    <ChoosingContext.Provider value={{ ...chosen, choose: (change) => setChosen({ ...chosen, ...change }) }}>
      <TextsContext.Provider value={TEXTS[language]}>{children}</TextsContext.Provider>
    </ChoosingContext.Provider>
  );
}

export function Preferences(): VNode {
  const t = useTexts();
  const ofBrowser = useBrowserTheme();
  const { choose, theme = ofBrowser } = useContext(ChoosingContext);
  const otherTheme = theme === 'dark' ? 'light' : 'dark';
  const other = TEXTS[t.language === 'es' ? 'en' : 'es'];
  return (
    <div class="preferences">
      <button
        class="icon-button"
        lang={other.language}
        aria-label={`${other.language.toUpperCase()}: ${other.languageName}`}
        title={other.languageName}
        onClick={() => choose({ language: other.language })}
      >
        {other.language.toUpperCase()}
      </button>
      <button
        class="icon-button"
        aria-label={t.themes[otherTheme]}
        title={t.themes[otherTheme]}
        onClick={() => choose({ theme: otherTheme })}
      >
        <Icon name={otherTheme} />
      </button>
    </div>
  );
}
