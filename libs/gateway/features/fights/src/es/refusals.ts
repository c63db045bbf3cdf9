import type { combatRefusals } from '@fragua/contracts';
import type { RefusalTexts } from '@fragua/gateway/chat';

const SLOTS = { weapon: 'ningún arma', armor: 'ninguna armadura', accessory: 'ningún accesorio' };
const MISSING_NAMED = 5;

const wins = (count: number): string => (count === 1 ? '1 combate más' : `${count} combates más`);

export const refusals: RefusalTexts<typeof combatRefusals> = {
  in_fight: (_, say) =>
    `Estás en pleno combate. Termínalo con ${say.command('atacar')} o sal de él con ${say.command('huir')}.`,
  no_fight: ({ expired }, say) =>
    `${expired ? 'Tu último combate terminó tras 15 minutos sin jugar.' : 'No estás en ningún combate.'} Empieza uno con ${say.command('explorar')}.`,
  not_enough_mana: ({ needed, mana }, say) =>
    `La habilidad cuesta ${needed} de maná y tienes ${mana}. Sigue con ${say.command('atacar')}, o recupera maná con ${say.command('usar')}.`,
  unknown_skill: ({ name, suggestions }, say) =>
    suggestions.length > 0
      ? `Tu equipo no te da ninguna habilidad «${name}». Tienes: ${say.list(suggestions.map((skill) => skill.name))}.`
      : `Tu equipo no te da ninguna habilidad, o está roto. Para el golpe doble, escribe solo ${say.command('habilidad')}.`,
  skill_not_ready: ({ skill, rounds }, say) =>
    `${skill} se está recargando: ${rounds === 1 ? 'falta 1 ronda' : `faltan ${rounds} rondas`}. Sigue con ${say.command('atacar')} o ${say.command('defender')}.`,
  which_area: (_, say) => `Di a qué área vas. Las tienes en ${say.command('areas')}.`,
  unknown_level: ({ area, level, open }, say) =>
    `${say.template(area.name)} no tiene nivel ${level}. El más alto que tienes abierto es el ${open}.`,
  level_locked({ area, level, open, winsLeft, boss }, say) {
    const steps = [
      ...(winsLeft > 0 ? [`gana ${wins(winsLeft)}`] : []),
      ...(boss ? [`vence a ${say.template(boss.name)} con ${say.command(`jefe ${area.key} ${open}`)}`] : []),
    ];
    return `El nivel ${level} de ${say.template(area.name)} sigue cerrado. Antes supera el ${open}: ${say.list(steps)}.`;
  },
  no_mobs({ area, level, missing, gathering, boss }, say) {
    const name = say.template(area.name);
    const fix = `Quien administra puede arreglarlo con ${say.command(`area-nivel ${area.key}`)}.`;
    if (level === null) return `${name} aún no tiene niveles. ${fix}`;
    if (boss && missing.length === 0)
      return `En el nivel ${level} de ${name} solo está su jefe, ${say.template(boss.name)}. Rétalo con ${say.command(`jefe ${area.key} ${level}`)}.`;
    if (gathering && missing.length === 0)
      return `En el nivel ${level} de ${name} no hay enemigos: ahí se recolecta, con ${say.command(`recolectar ${area.key}`)}.`;
    const named = say.list(missing.slice(0, MISSING_NAMED).map((key) => `«${key}»`));
    const why = missing.length > 0 ? `: falta por crear, o se ha retirado, ${named}` : '';
    return `En el nivel ${level} de ${name} no hay enemigos que buscar${why}. ${fix}`;
  },
  no_boss: ({ area, level, missing }, say) =>
    `${
      missing === null
        ? `El nivel ${level} de ${say.template(area.name)} no tiene jefe`
        : `El jefe del nivel ${level} de ${say.template(area.name)}, «${missing}», no existe o se ha retirado`
    }. Se supera ganando 5 combates con ${say.command(`explorar ${area.key} ${level}`)}.`,
  boss_locked: ({ area, level, winsLeft }, say) =>
    `El jefe aún no acepta tu reto. Gana ${wins(winsLeft)} con ${say.command(`explorar ${area.key} ${level}`)}.`,
  not_usable({ item, instead }, say) {
    const remedy = {
      equip: `Póntelo con ${say.command('equipar')}.`,
      open: `Ábrelo con ${say.command('abrir')}.`,
      look: `Mira para qué sirve con ${say.command('item')}.`,
    }[instead ?? 'look'];
    return `${say.asset(item)} no se puede usar. ${remedy}`;
  },
  no_effect({ item, reason }, say) {
    const why = {
      full_hp: 'ya tienes la vida al máximo',
      full_mana: 'ya tienes el maná al máximo',
      already_active: 'su efecto ya está activo',
      not_in_fight: 'sirve para salir de un combate y no estás en ninguno',
      role_owed: 'ese rol ya está en camino',
      role_held: 'ya tienes ese rol',
      incomplete: `le faltan datos, que quien administra puede añadir con ${say.command('item-editar')}`,
    }[reason];
    return `${say.asset(item)} no haría nada: ${why}. Sigue en tu bolsa.`;
  },
  not_equippable: ({ item }, say) =>
    `${say.asset(item)} no es un arma, una armadura ni un accesorio. Mira qué puedes ponerte con ${say.command('inventario equipo')}.`,
  already_equipped: ({ item }, say) => `Ya llevas ${say.asset(item)} y no tienes una copia en mejor estado.`,
  not_equipped: ({ slot = 'weapon', item }, say) =>
    `No llevas ${item ? say.asset(item) : SLOTS[slot]}. Mira tu equipo en ${say.command('perfil')}.`,
  nothing_to_repair: ({ item }, say) =>
    item
      ? `${say.asset(item)} no necesita reparación.`
      : `Nada de lo que llevas puesto necesita reparación. Para algo de tu bolsa, escribe su nombre tras ${say.command('reparar')}.`,
};
