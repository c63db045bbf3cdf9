import type { DeckFile } from '@fragua/engine';
import { setDecks } from '../sets';
import type { Texts, Wording } from '../texts';
import {
  ATTACKER,
  change,
  damage,
  DEFENDER,
  draw,
  ENEMIES_AHEAD,
  heal,
  legend,
  NEAR_ALLIES,
  NOBODY,
  numbered,
  on,
  reflect,
  type Unnumbered,
} from './cards';
import { decks } from './index';

interface Rival {
  /** The deck's name, and so what players type after `duel bot`. */
  readonly name: string;
  readonly leader: Unnumbered;
  readonly cards: readonly (readonly [copies: number, card: Wording])[];
}

/** The easiest first. They play the cards that players do, and it is their leaders, whom nobody can own, that grow. */
const ladder = ({ rivals: who, cards: ready, collectibles: rare }: Texts): Rival[] => [
  {
    name: 'Tito',
    leader: legend(who.tito, [3, 22, 1, 1]),
    cards: [
      [3, ready.aprendiz],
      [3, ready.zorro],
      [3, rare.limo_pegajoso],
      [3, rare.erizo],
      [2, rare.urraca],
      [2, ready.veterano],
      [2, rare.seta_dormilona],
    ],
  },
  {
    name: 'Remedios',
    leader: legend(who.remedios, [3, 28, 1, 1], on('turn_start', heal(1), NEAR_ALLIES, -1)),
    cards: [
      [3, rare.erizo],
      [3, rare.trasgo_burlon],
      [2, rare.colmena],
      [2, ready.driade],
      [2, rare.gamusino_esquivo],
      [2, rare.loba_madre],
      [1, rare.ojancano_furioso],
      [2, rare.corro_de_hadas],
      [2, ready.enredadera],
    ],
  },
  {
    name: 'Gaspar',
    leader: legend(who.gaspar, [4, 30, 1, 1], on('on_attack', damage(1), ENEMIES_AHEAD)),
    cards: [
      [2, rare.canario],
      [3, rare.picador],
      [2, rare.vagoneta],
      [3, rare.polvorilla],
      [2, rare.tejedora],
      [2, rare.golem_de_ganga],
      [1, rare.tarasca_hambrienta],
      [2, rare.grisu],
      [2, ready.martillazo],
    ],
  },
  {
    name: 'Maruxa',
    leader: legend(who.maruxa, [2, 35, 1, 2], on('on_attack', change('attack', -1), DEFENDER, 1)),
    cards: [
      [3, rare.rebeco],
      [3, rare.mastin],
      [2, rare.hondero],
      [2, ready.ventisca],
      [2, rare.trol_del_nevero],
      [2, rare.grifo_real],
      [1, rare.reina_del_cierzo],
      [2, rare.helada],
      [2, rare.avalancha],
    ],
  },
  {
    name: 'Baltasar',
    leader: legend(who.baltasar, [5, 34, 2, 1], on('on_defend', reflect(1), ATTACKER)),
    cards: [
      [3, rare.pavesa],
      [3, rare.diablillo_torpe],
      [2, rare.triton_de_lava],
      [2, rare.fuellera],
      [2, ready.momia],
      [2, rare.cuelebre_anciano],
      [3, rare.fogonazo],
      [2, rare.hierro_al_rojo],
    ],
  },
  {
    name: 'Leonor',
    leader: legend(who.leonor, [3, 32, 1, 2], on('on_kill', draw(1), NOBODY)),
    cards: [
      [3, ready.esqueleto],
      [3, ready.escudera],
      [2, ready.afiladora],
      [2, rare.colmena],
      [2, ready.ariete],
      [2, rare.grifo_real],
      [1, ready.ave_de_trueno],
      [2, ready.granizo],
      [2, ready.relampago],
    ],
  },
];

export function rivalDecks(t: Texts): DeckFile[] {
  const known = [...decks(t), ...setDecks(t)].flatMap(({ cards }) => cards);
  const borrowed = ([copies, [name]]: Rival['cards'][number]): Unnumbered => {
    const found = known.find((card) => card.name === name);
    if (!found) throw new Error(`no deck or set has ${name}`);
    return { ...found, copies };
  };
  return ladder(t).map(({ name, leader, cards }) => ({
    name,
    title: leader.name,
    playable: false,
    cards: numbered(1, [leader, ...cards.map(borrowed)]),
  }));
}
