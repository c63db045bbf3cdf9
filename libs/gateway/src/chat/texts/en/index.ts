import { admin } from './admin';
import * as bag from './bag';
import { balance } from './balance';
import { discord } from './discord';
import * as duels from './duels';
import * as editors from './editors';
import * as fights from './fights';
import { general } from './general';
import { help } from './help';
import * as http from './http';
import { item } from './item';
import { money } from './money';
import { records } from './records';
import { privacy } from './privacy';
import { refusals } from './refusals';
import { report } from './report';
import * as shop from './shop';
import { trade } from './trade';
import * as undo from './undo';
import * as revisions from './revisions';
import * as balances from './balances';
import * as workshop from './workshop';

export const en = {
  ...general,
  admin,
  help,
  item,
  money,
  privacy,
  records,
  report,
  trade,
  shop: shop.shop,
  bag: bag.bag,
  balance,
  fights: fights.fights,
  workshop: workshop.workshop,
  duels: duels.duels,
  editors: editors.editors,
  undo: undo.undo,
  revisions: revisions.revisions,
  balances: balances.balances,
  discord,
  http: http.http,
  refusals: {
    ...refusals,
    ...shop.refusals,
    ...bag.refusals,
    ...fights.refusals,
    ...workshop.refusals,
    ...duels.refusals,
    ...editors.refusals,
    ...http.refusals,
    ...balances.refusals,
    ...revisions.refusals,
    ...undo.refusals,
  },
};
