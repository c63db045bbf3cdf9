import type { chatRefusals, commonRefusals } from '@fragua/contracts';
import { isItem, type Named } from '@fragua/kernel';
import type { Phrasing } from '../../phrasing';
import { lines } from '../../view';
import { findingLines } from '../findings';
import type { RefusalTexts } from '../wording';
import { topicNames } from './topics';

function unknown(
  thing: string,
  remedy: (say: Phrasing) => string,
): (details: { name: string; suggestions: Named[] }, say: Phrasing) => string {
  return ({ name, suggestions }, say) =>
    lines(
      `No encuentro ${thing} «${name}» en este servidor.`,
      suggestions.length > 0
        ? `¿Querías decir ${say.list(
            suggestions.map((near) => say.template(near.name)),
            'disjunction',
          )}?`
        : remedy(say),
    );
}

export const refusals: RefusalTexts<typeof commonRefusals & typeof chatRefusals> = {
  forbidden: ({ needs = 'either' }) =>
    ({
      either: 'Eso es solo para quien administra el juego: hace falta el permiso Gestionar servidor o el rol de staff.',
      content: 'Para eso hace falta el permiso de contenido, y no lo tienes.',
      money: 'Para eso hace falta el permiso de dinero, y no lo tienes.',
      grant: 'Para eso hace falta el permiso de dinero, y no lo tienes.',
      both: 'Para eso hacen falta los dos permisos: contenido y dinero.',
      manage: 'Solo quien tiene Gestionar servidor decide quién tiene cada permiso.',
    })[needs],
  invalid_input: ({ faults }) => lines('Hay datos que no son válidos:', ...findingLines(faults)),
  invalid_amount: ({ typed, max }, say) =>
    max === undefined
      ? `${typed === undefined ? 'Esa cantidad' : `«${typed}»`} no sirve. Escribe un número entero entre 1 y un billón, como 3, 1.000 o 1,5k; también valen «todo» y «mitad».`
      : `Son demasiadas unidades de una vez: el máximo es ${say.number(max)}.`,
  idempotency_conflict: () => 'Ese identificador ya se usó para otra orden. Envía esta con uno nuevo.',
  too_large: ({ limit }, say) => `Es demasiado grande: el límite son ${say.number(limit)} bytes.`,
  unavailable: () =>
    'Esa parte del juego no responde ahora mismo. No ha cambiado nada; inténtalo de nuevo en un momento.',
  overloaded: () => 'El juego está saturado. No ha cambiado nada; inténtalo de nuevo en un momento.',
  season_ending: () =>
    'La temporada se está cerrando, y mientras tanto no se puede ganar, gastar ni mover nada. No ha cambiado nada; inténtalo de nuevo en un momento.',
  erased: ({ own, seconds }, say) =>
    own
      ? `Tus datos en este servidor se borraron. Podrás empezar de cero dentro de ${say.duration(seconds)}.`
      : 'Esa persona no juega en este servidor ahora mismo.',
  topic_disabled: ({ topic }) =>
    `El staff ha apagado esta parte del juego: ${topicNames[topic]}. Lo que ya tengas en marcha se puede terminar o retirar.`,
  blocked: ({ own, player, until, reason }, say) => {
    const who = own ? 'No puedes' : `${player === undefined ? 'Esa persona' : say.player(player)} no puede`;
    const end = until === null ? 'hasta que el staff lo levante' : `hasta el ${say.date(until)}`;
    return `${who} jugar en este servidor: hay un bloqueo ${end}.${reason === undefined ? '' : ` Motivo: ${reason}`}`;
  },
  internal_error: () =>
    'Algo ha fallado por nuestra parte y no ha cambiado nada. Si se repite, avisa a quien aloja el bot.',
  unknown_command: ({ name, suggestions }, say) =>
    suggestions.length > 0
      ? `No conozco el comando «${name}». ¿Querías decir ${say.list(
          suggestions.map((near) => say.command(near.name)),
          'disjunction',
        )}?`
      : `No conozco el comando «${name}». Los tienes todos en ${say.command('ayuda')}.`,
  unknown_item: unknown(
    'el objeto',
    (say) => `Revisa cómo se escribe. Cada servidor tiene sus propios objetos: míralos con ${say.command('item')}.`,
  ),
  unknown_offer: unknown('la oferta', (say) => `Mira las que hay en ${say.command('tienda')}.`),
  unknown_area: unknown('el área', (say) => `Mira las que hay con ${say.command('areas')}.`),
  unknown_mob: unknown('el enemigo', (say) => `Mira los que hay con ${say.command('mob')}.`),
  unknown_mutation: unknown(
    'la mutación',
    (say) => `Mira en qué se transforma un objeto con ${say.command('receta')}.`,
  ),
  unknown_deck: unknown('el mazo', (say) => `Mira los que hay con ${say.command('mazos')}.`),
  unknown_quest: unknown('la misión', (say) => `Mira las tuyas con ${say.command('misiones')}.`),
  unknown_achievement: unknown('el logro', (say) => `Mira los que hay con ${say.command('logros')}.`),
  unknown_raid: unknown(
    'la incursión',
    (say) => `Mira las que hay con ${say.command('contenido listar incursiones')}.`,
  ),
  unknown_boost: unknown('el evento', (say) => `Mira los que hay con ${say.command('eventos')}.`),
  unknown_income: unknown('el sueldo', (say) => `Mira los que hay con ${say.command('contenido listar sueldos')}.`),
  unknown_rank: unknown('el rango', (say) => `Mira los que hay con ${say.command('contenido listar rangos')}.`),
  unknown_setting: unknown('el ajuste', (say) => `Mira los que hay con ${say.command('config')}.`),
  ambiguous: ({ name, choices }, say) =>
    `«${name}» puede ser varias cosas. Elige una, o escribe su clave: ${say.list(
      choices.map(({ key }) => key),
      'disjunction',
    )}.`,
  invalid_target: ({ reason, listing }, say) =>
    ({
      self: listing
        ? `Ese anuncio es tuyo. Recupera lo que queda con ${say.command(`mercado retirar ${listing}`)}.`
        : 'No puedes hacerlo contigo. Menciona a otra persona.',
      bot: 'Los bots no juegan. Menciona a una persona.',
      not_a_player: 'No sé a quién te refieres. Menciona a alguien de este servidor con @.',
    })[reason],
  not_enough: ({ player, missing }, say) =>
    lines(
      say.isSpeaker(player) ? 'No tienes suficiente:' : `${say.player(player)} no tiene suficiente:`,
      ...missing.map(
        ({ asset, needed, held }) =>
          `• ${say.asset(asset)}: ${say.number(held)} de ${say.number(needed)} (faltan ${say.number(needed - held)})`,
      ),
      say.isSpeaker(player) &&
        (missing.some(({ asset }) => isItem(asset))
          ? `Revisa tu ${say.command('inventario')}; con ${say.command('item')} y el nombre verás dónde se consigue cada cosa.`
          : `Puedes conseguir más con ${say.command('daily')}, ${say.command('explorar')} o ${say.command('vender')}.`),
    ),
  bag_full: ({ player, needed, free }, say) =>
    `No cabe en la bolsa de ${say.player(player)}. Huecos necesarios: ${say.number(needed)}; libres: ${say.number(free)}. Se hace sitio con ${say.command('vender')}.`,
  balance_limit: ({ player, asset, limit }, say) =>
    `${say.player(player)} pasaría del máximo que se puede tener: ${say.lot({ asset, quantity: limit })}. Prueba con menos.`,
  key_item: ({ item }, say) => `${say.asset(item)} es un objeto clave: no se puede dar, intercambiar ni vender.`,
  level_too_low: ({ needed, level }, say) =>
    `No tienes nivel suficiente: hace falta el ${needed} y tienes el ${level}. Gana experiencia con ${say.command('explorar')} y mira cuánto te falta en ${say.command('perfil')}.`,
  cooldown: ({ seconds, boss }, say) =>
    `${boss ? `${say.template(boss.name)} aún no ha vuelto` : 'Todavía no'}. Vuelve a intentarlo en ${say.duration(seconds)}.`,
  stale: () =>
    'Ese botón ya se usó o las cosas han cambiado desde entonces, así que no he hecho nada. Usa el mensaje más reciente.',
  revision_conflict: ({ key, revision }) =>
    `Otra persona ha cambiado «${key}» mientras lo editabas (va por la revisión ${revision}). Revisa sus cambios antes de guardar.`,
  too_many_entries: ({ limit }, say) =>
    `Un servidor admite hasta ${say.number(limit)} entradas de cada tipo. Retira alguna con ${say.command('contenido')}.`,
  missing_argument: ({ argument }) => `Falta un dato: ${argument}.`,
  invalid_argument: ({ argument, typed }) =>
    argument === undefined ? `Sobra «${typed}».` : `«${typed}» no sirve como ${argument}.`,
  unknown_action: () => 'Ese botón ha caducado. Vuelve a escribir el comando.',
  not_yours: () => 'Ese botón es de otra persona. Escribe tú el comando para tener los tuyos.',
  invalid_world: ({ errors }) =>
    lines(`No he guardado nada. Errores en el archivo: ${errors.length}.`, ...findingLines(errors)),
  world_full: ({ section, size, limit, withRetired }, say) =>
    withRetired
      ? `Con las entradas retiradas, «${section}» ocuparía ${say.number(size)} bytes, y el límite son ${say.number(limit)}. Reutiliza las claves de las retiradas, o hazlas más pequeñas.`
      : `«${section}» ocuparía ${say.number(size)} bytes, y un servidor admite ${say.number(limit)} de cada tipo. Reduce alguna entrada, o retírala con ${say.command('contenido')}.`,
  too_heavy: ({ seconds, megabytes }, say) =>
    `Eso necesita más de ${say.number(seconds)} s o de ${say.number(megabytes)} MB de memoria, así que lo he detenido. Divide el archivo, o reduce el mundo.`,
  forecast_running: () => 'Ya hay un pronóstico en marcha en este servidor. Espera a que termine.',
  import_incomplete: ({ stored, parts }) =>
    `La importación se cortó tras ${stored} de ${parts} partes. Importa el mismo archivo otra vez para completarla.`,
  invalid_setting: ({ name, message }) => `Ese valor no sirve para ${name}: ${message}`,
};
