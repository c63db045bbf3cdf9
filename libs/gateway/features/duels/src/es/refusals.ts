import { match, type matchRefusals, type RefusalDetails } from '@fragua/contracts';
import type { IllegalReason } from '@fragua/engine';
import { lines, type Phrasing, type RefusalTexts } from '@fragua/gateway/chat';

const SHOWN_CARDS = 10;

function whyIllegal({ reason, cell, need, have, name }: RefusalDetails<'illegal_move'>, say: Phrasing): string {
  const reasons: Record<IllegalReason, string> = {
    duel_over: 'El duelo ya ha terminado.',
    card_not_in_hand: `${name === undefined ? 'No tienes esa carta en la mano' : `Tu mazo no tiene ninguna carta «${name}»`}. Mira las tuyas con ${say.command('mano')}.`,
    play_limit: `Ya has jugado ${have} cartas en este turno, que es el máximo.`,
    not_enough_mana: `Esa carta cuesta ${need} de maná y tienes ${have}.`,
    no_room: 'Las unidades entran junto a tu líder, y no le queda ninguna casilla libre al lado.',
    cell_required: 'Falta la casilla en la que entra la unidad: escríbela después de la carta.',
    cell_not_needed: 'Un hechizo no ocupa casilla: escribe como mucho una, la de su objetivo.',
    not_next_to_leader: `Las unidades entran junto a tu líder, y ${cell} no lo está.`,
    target_required: 'Esa carta necesita un objetivo: añade al final la casilla a la que apunta.',
    target_not_needed: `Esa carta no apunta a ninguna casilla: sobra ${cell}.`,
    cell_taken: `${cell} está ocupada.`,
    no_unit: `No hay ninguna unidad en ${cell}.`,
    not_your_unit: `La unidad de ${cell} es de tu rival.`,
    just_entered: `La unidad de ${cell} acaba de entrar y no puede actuar hasta tu próximo turno.`,
    already_moved: `La unidad de ${cell} ya se ha movido en este turno; aún puede atacar.`,
    already_attacked: `La unidad de ${cell} ya ha atacado y no puede hacer nada más en este turno.`,
    too_far: `${cell} queda a distancia ${need} y la unidad tiene velocidad ${have}.`,
    path_blocked: `Otras unidades cierran el paso hacia ${cell}.`,
    off_board: 'Esa casilla no está en el tablero. Sus columnas son A1–A5, B1–B6, C1–C7, D1–D6 y E1–E5.',
    no_target: `No hay nadie a quien atacar en ${cell}.`,
    own_unit: `La unidad de ${cell} es tuya.`,
    out_of_range: `${cell} queda a distancia ${need} y la unidad tiene alcance ${have}.`,
  };
  return reasons[reason];
}

function didYouMean(suggestions: readonly { name: string }[], say: Phrasing): string | false {
  const names = suggestions.map(({ name }) => say.template(name));
  return names.length > 0 && `¿Querías decir ${say.list(names, 'disjunction')}?`;
}

export const refusals: RefusalTexts<typeof matchRefusals> = {
  no_decks: (_, say) =>
    `Este servidor aún no tiene mazos. Quien administra puede añadirlos con ${say.command('mazo-importar')}.`,
  invalid_deck: ({ reason, name, have, min, max }, say) =>
    ({
      unknown_deck: `Este servidor no tiene ningún mazo «${name}».`,
      unknown_card: `La carta «${name}» no existe.`,
      leaders: `Una baraja lleva exactamente una leyenda, que es su líder, y esta lleva ${have}.`,
      copies: `Caben ${max} copias de cada carta, y de «${name}» hay ${have}.`,
      size: `Una baraja lleva de ${min} a ${max} cartas con su líder, y esta lleva ${have}.`,
      name: `El nombre de una baraja tiene de 1 a ${max} caracteres.`,
      unsaved: `Esa baraja no está guardada, o ya no existe. Mira las tuyas con ${say.command('baraja')}.`,
      unplayable: `«${name}» no se puede elegir: es una serie o el mazo de un rival. Mira los que sí en ${say.command('mazos')}.`,
      too_many_decks: `Ya tienes ${max} barajas, que es el máximo. Borra una con ${say.command('baraja-borrar')}.`,
    })[reason],
  missing_cards: ({ player, cards }, say) =>
    lines(
      `A ${say.player(player)} le faltan cartas de su baraja:`,
      ...cards
        .slice(0, SHOWN_CARDS)
        .map(({ deck, card, name, need, have }) =>
          name === null ? `• ${deck} #${card}: ya no existe` : `• ${name}: tiene ${have} de ${need}`,
        ),
      cards.length > SHOWN_CARDS && `… (+${cards.length - SHOWN_CARDS})`,
      `Se cambia con ${say.command('baraja')}, o se elige un mazo en ${say.command('mazos')}.`,
    ),
  unknown_card: ({ name, suggestions }, say) =>
    lines(
      `No encuentro la carta «${name}».`,
      didYouMean(suggestions, say) || `Mira las de cada mazo en ${say.command('mazos')}.`,
    ),
  stakes_off: ({ reason }, say) =>
    reason === 'computer'
      ? `El bot no apuesta. Juega contra él con ${say.command('duelo bot')}.`
      : `En este servidor no se apuesta en los duelos. Reta sin apuesta, o pide a quien administra que active duelStakes en ${say.command('config')}.`,
  already_in_duel: ({ player }, say) =>
    `${say.player(player)} ya está en un duelo, y solo se juega uno a la vez. Se ve con ${say.command('tablero')} y se abandona con ${say.command('rendirse')}.`,
  no_challenge: (_, say) =>
    `No hay ningún reto esperando: caducan a los 5 minutos, o ya tuvo respuesta. Lanza uno con ${say.command('duelo @alguien')}.`,
  which_challenge: ({ challenges }) =>
    challenges.length > 1
      ? 'Tienes varios retos. Elige uno con sus botones, o menciona a quien te retó.'
      : 'La apuesta ha cambiado, así que no he aceptado nada. Si te parece bien la de ahora, pulsa el botón.',
  no_duel: (_, say) =>
    `No hay ningún duelo en marcha. Empieza uno con ${say.command('duelo @alguien')} o ${say.command('duelo bot')}.`,
  unknown_match: ({ match: id }, say) => `No encuentro el duelo «${id}». Los tuyos están en ${say.command('duelos')}.`,
  match_not_finished: (_, say) =>
    `Ese duelo aún no ha terminado. Mientras tanto, se sigue con ${say.command('tablero')}.`,
  not_your_turn: ({ active }, say) =>
    `No es tu turno: le toca a ${active === match.COMPUTER ? 'Bot' : say.player(active)}. Te aviso cuando llegue el tuyo.`,
  illegal_move(details, say) {
    const { cells = [], suggestions = [] } = details;
    return lines(
      whyIllegal(details, say),
      cells.length > 0 && `Sí puedes elegir ${say.list(cells, 'disjunction')}.`,
      didYouMean(suggestions, say),
    );
  },
};
