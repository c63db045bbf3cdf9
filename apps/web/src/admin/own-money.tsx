import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useMoney } from '../session/community';
import { type Texts, TextsContext, useTexts } from '../texts';

/** Within it, every label that speaks of coins or gems calls them what the guild does. */
export function InOwnMoney({ children }: { readonly children: ComponentChildren }): VNode {
  const t = useTexts();
  const money = useMoney();
  const names = { Coins: money.title('coins'), coins: money.word('coins'), Gems: money.title('gems') };
  const texts = useMemo((): Texts => {
    const { fields, choices, balance } = t.ofMoney(names);
    return {
      ...t,
      fields: { ...t.fields, ...fields },
      choices: { ...t.choices, ...choices },
      admin: { ...t.admin, balance: { ...t.admin.balance, ...balance } },
    };
  }, [t, names.coins, names.Gems]);
  return <TextsContext.Provider value={texts}>{children}</TextsContext.Provider>;
}
