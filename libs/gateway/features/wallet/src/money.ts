import { economy, inventory } from '@fragua/contracts';
import { arg, COLORS, CURRENCIES, lines, optional } from '@fragua/gateway/chat';
import { hasTransferRules } from '@fragua/gateway/core';
import { goodsOf, type ReplyOf, secondsUntil } from '@fragua/kernel';
import { type Chat, chatCommand } from './texts';

const SHOWN_CURRENCIES = 20;

function allowanceText({ t, say, gateway }: Chat, { lock, today }: ReplyOf<typeof economy.allowance>): string | null {
  if (lock) return t.money.locked(lock, say);
  return today && t.money.allowance(today, secondsUntil(today.until, gateway.clock.now()), say);
}

const balance = chatCommand({
  id: 'balance',
  topic: 'player',
  args: { player: optional(arg.subject) },
  wording: (t) => t.money.balance,
  async run(chat, { player = chat.player }) {
    const [wallet, bag, asked] = await Promise.all([
      chat.ask(economy.wallet, { player }),
      chat.ask(inventory.bag, { player, type: 'currency', limit: SHOWN_CURRENCIES }),
      player === chat.player && hasTransferRules(chat.settings) ? chat.ask(economy.allowance, { player }) : undefined,
    ]);
    if (wallet.status === 'refused') return wallet;
    const { t, say } = chat;
    const others = bag.status === 'done' ? bag.data.rows : [];
    const allowance = asked?.status === 'done' ? asked.data : undefined;
    const text = lines(
      `${chat.settings.coinEmoji ? '' : '🪙 '}${say.lot({ asset: 'coins', quantity: wallet.data.coins })}`,
      `${chat.settings.gemEmoji ? '' : '💎 '}${say.lot({ asset: 'gems', quantity: wallet.data.gems })}`,
      ...others.map((holding) => say.lot(holding)),
      bag.status === 'refused' ? t.money.othersUnavailable : bag.data.next !== null && t.money.moreCurrencies(say),
      allowance && allowanceText(chat, allowance),
    );
    const items = Object.fromEntries(others.map(({ item, quantity }) => [item, quantity]));
    return {
      status: 'done',
      data: { ...wallet.data, items, ...(allowance && { allowance }) },
      view: { title: t.money.walletOf(say.player(player)), text, color: COLORS.plain },
    };
  },
});

const daily = chatCommand({
  id: 'daily',
  topic: 'player',
  args: {},
  wording: (t) => t.money.daily,
  run: (chat) =>
    chat.answer(economy.daily, {}, ({ coins, gems, streak, nextAt }) => ({
      title: chat.t.money.dailyTitle,
      text: chat.t.money.claimed(chat.say.goods(goodsOf({ coins, gems })), streak),
      footer: chat.t.money.nextClaim(chat.say.duration(secondsUntil(nextAt, chat.gateway.clock.now()))),
      color: COLORS.good,
    })),
});

const pay = chatCommand({
  id: 'pay',
  topic: 'player',
  switchedWith: 'trading',
  args: { to: arg.player, amount: arg.amount, currency: optional(arg.choice(CURRENCIES)) },
  wording: (t) => t.money.pay,
  run: (chat, input) =>
    chat.answer(economy.pay, input, ({ to, goods }) => ({
      text: chat.t.money.paid(chat.say.goods(goods), chat.say.player(to)),
      color: COLORS.good,
    })),
});

export const moneyCommands = [balance, daily, pay];
