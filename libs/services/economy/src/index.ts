import { defineService } from '@fragua/contracts';
import { withResets } from '@fragua/kernel';
import { allowanceHandlers } from './allowance';
import { arrivals, balanceImport, balanceImportHandlers } from './balance-import';
import { earners, incomeHandlers, incomePay } from './income';
import { customers, sales } from './offer';
import { grant, payment, paymentHandlers, removal } from './payments';
import { buy, purchase } from './purchase';
import { report } from './report';
import { resetRules } from './resets';
import { chatReward, dailyReward, rewardHandlers, rewards } from './rewards';
import { patrons } from './role-sales';
import { sale, sellItems } from './selling';
import { shop } from './shop';
import { reversals, undoHandlers, undoing } from './undo';
import { walletHandlers, walletHolder, wallets } from './wallet';

export { unitGoods, unitPrice } from './offer';
export { dailyPay } from './rewards';
export { salePrice } from './selling';

const service = defineService({
  name: 'economy',
  aggregates: [wallets, rewards, sales, customers, reversals, arrivals, earners, patrons],
  handlers: [
    ...walletHandlers,
    ...rewardHandlers,
    ...incomeHandlers,
    ...paymentHandlers,
    ...allowanceHandlers,
    ...undoHandlers,
    ...balanceImportHandlers,
    report,
    shop,
    buy,
    sellItems,
  ],
  exchanges: [dailyReward, chatReward, incomePay, payment, grant, removal, purchase, sale, undoing, balanceImport],
  timers: [],
  holder: walletHolder,
});

export const economyService = withResets(service, resetRules);
