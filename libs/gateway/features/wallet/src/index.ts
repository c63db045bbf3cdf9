import { economy } from '@fragua/contracts';
import { PLAYER, shortcut } from '@fragua/gateway/http';
import { moneyCommands } from './money';
import { paymentNotice } from './notices';
import { refusals } from './texts';

export const walletFeature = {
  commands: moneyCommands,
  refusals,
  notices: [paymentNotice],
  routes: [
    shortcut('getWallet', `${PLAYER}/wallet`, economy.wallet),
    shortcut('getAllowance', `${PLAYER}/allowance`, economy.allowance),
  ],
};
