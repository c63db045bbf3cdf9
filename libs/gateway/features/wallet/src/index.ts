import { economy } from '@fragua/contracts';
import { PLAYER, shortcut } from '@fragua/gateway/http';
import { moneyCommands } from './money';
import { refusals } from './texts';

export const walletFeature = {
  commands: moneyCommands,
  refusals,
  routes: [
    shortcut('getWallet', `${PLAYER}/wallet`, economy.wallet),
    shortcut('getAllowance', `${PLAYER}/allowance`, economy.allowance),
  ],
};
