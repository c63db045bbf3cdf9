import { type Phrasing, type SlashGroup, wording } from '@fragua/gateway/chat';

const group: SlashGroup = { name: 'baraja', summary: 'Construye tus propias barajas para los duelos.' };

export const built = {
  commands: {
    list: wording({
      name: 'baraja-ver',
      aliases: ['baraja', 'barajas'],
      group,
      summary: 'Muestra tus barajas, o abre una para editarla.',
      args: { name: ['nombre', 'Cuál; sin él, las ves todas'] },
    }),
    create: wording({
      name: 'baraja-crear',
      group,
      summary: 'Empieza una baraja y te deja armarla con menús.',
      args: { name: ['nombre', 'Cómo se llamará'] },
      example: 'Mi baraja',
    }),
    remove: wording({
      name: 'baraja-borrar',
      group,
      summary: 'Borra una de tus barajas; sus cartas siguen siendo tuyas.',
      args: { name: ['nombre', 'Cuál'] },
      example: 'Mi baraja',
    }),
    pack: wording({
      name: 'baraja-sobre',
      group,
      summary: 'Crea un objeto por cada carta de un mazo, y su sobre.',
      args: { deck: ['mazo', 'Su nombre'] },
      example: 'Forja',
    }),
    collection: wording({
      name: 'coleccion',
      summary: 'Muestra tus cartas por serie, las que te faltan y de dónde salen.',
      args: { deck: ['serie', 'Su nombre; sin él, las ves todas'], page: ['página', 'Número de página'] },
    }),
  },
  title: '🛠️ Tus barajas',
  howTo: (say: Phrasing) =>
    `Empieza una con ${say.command('baraja-crear NOMBRE')} y elígela con ${say.command('mazo NOMBRE')}.`,
  defaultName: (number: number) => `Baraja ${number}`,
  rules: (min: number, max: number, copies: number) =>
    `Un líder y de ${min} a ${max} cartas con él; hasta ${copies} copias de cada una.`,
  owned: (copies: string) => `tienes ${copies}`,
  gone: '⚠️ ya no existe',
  unsaved: '✏️ Sin guardar: los duelos solo usan lo guardado.',
  saved: '✅ Guardada.',
  deleted: (name: string) => `He borrado la baraja «${name}».`,
  sources: '¿De qué mazo o serie quieres cartas?',
  models: '¿Qué mazo copio? Sus cartas sustituyen a las que hay ahora.',
  isSet: 'De esta serie solo puedes jugar las cartas que tengas.',
  buttons: {
    create: 'Nueva baraja',
    add: 'Añadir cartas',
    copy: 'Copiar un mazo',
    save: 'Guardar',
    discard: 'Descartar cambios',
    try: 'Probar contra el bot',
    tryAt: (level: string): string => `Probar en ${level}`,
    back: 'Volver a la baraja',
    otherDeck: 'Otro mazo',
  },
  menus: { open: 'Abrir una baraja', deck: 'Elegir un mazo', add: 'Añadir una copia', remove: 'Quitar una copia' },
  collection: {
    title: '🎴 Colección',
    none: 'En este servidor aún no hay cartas que coleccionar.',
    noItems: 'Ninguna carta de este mazo se colecciona.',
    retired: 'Ya no se puede conseguir.',
    openSet: 'Ver una serie',
  },
  pack: {
    cardKey: 'carta',
    packKey: 'sobre',
    name: (deck: string) => `Sobre de ${deck}`,
    made: (cards: number, pack: string) =>
      `Objetos de carta nuevos: ${cards}. Su sobre es ${pack}: ponlo en la tienda o en un botín. Desde ahora, una baraja propia necesita copias de esas cartas.`,
  },
};
