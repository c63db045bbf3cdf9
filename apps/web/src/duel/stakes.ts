import { useMoney } from '../session/community';
import { useTexts } from '../texts';

/** Digits, which may be grouped in threes. A number field would read `10.000` as 10. */
export const STAKE_PATTERN = '\\s*(\\d+|\\d{1,3}([., ]\\d{3})+)\\s*';

export function readStake(typed: string): number | undefined {
  return Number(typed.replace(/\D/g, '')) || undefined;
}

/** Words an amount of coins by the guild's own name for them. */
export function useCoins(): (amount: number) => string {
  const t = useTexts();
  const { word } = useMoney();
  return (amount) => `${t.number(amount)} ${word('coins', amount)}`;
}
