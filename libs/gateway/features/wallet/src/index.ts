import { economy } from '@fragua/contracts';
import { PLAYER, shortcut } from '@fragua/gateway/http';
import { moneyCommands } from './money';

export const walletFeature = {
  commands: moneyCommands,
  routes: [shortcut('getWallet', `${PLAYER}/wallet`, economy.wallet)],
};
