import type { editorRefusals } from '@fragua/contracts';
import { findingLines, lines, type RefusalTexts, wording } from '@fragua/gateway/chat';
import { inputs } from './inputs';

const newKey = { key: ['clave', 'Su clave, sin espacios, o su nombre'] } as const;
const byName = 'Su nombre o su clave';

export const editors = {
  create: {
    item: wording({
      name: 'item-crear',
      summary: 'Abre el editor de un objeto nuevo.',
      args: newKey,
      example: 'pocion_vida',
    }),
    area: wording({
      name: 'area-crear',
      summary: 'Abre el editor de un área nueva.',
      args: newKey,
      example: 'pantano',
    }),
    mob: wording({
      name: 'mob-crear',
      summary: 'Abre el editor de un enemigo nuevo.',
      args: newKey,
      example: 'sapo_gigante',
    }),
  },
  open: {
    item: wording({
      name: 'item-editar',
      summary: 'Edita un objeto: sus datos, su efecto, su receta y su fundición.',
      args: { name: ['objeto', byName] },
      example: 'pocion_vida',
    }),
    offer: wording({
      name: 'offer-editar',
      aliases: ['oferta-editar'],
      summary: 'Edita una oferta de la tienda.',
      args: { name: ['oferta', 'Su id, o el objeto que vende'] },
      example: 'pocion_vida',
    }),
    area: wording({
      name: 'area-editar',
      summary: 'Edita un área y sus niveles.',
      args: { name: ['área', byName] },
      example: 'pantano',
    }),
    mob: wording({
      name: 'mob-editar',
      summary: 'Edita un enemigo, o lo crea si no existe.',
      args: { name: ['mob', byName] },
      example: 'sapo_gigante',
    }),
  },
  createOffer: wording({
    name: 'offer-crear',
    aliases: ['oferta-crear'],
    summary: 'Abre el editor de una oferta nueva para la tienda.',
    args: { item: ['objeto', 'Qué se vende; se puede elegir después'] },
  }),
  areaLevel: wording({
    name: 'area-nivel',
    summary: 'Configura los niveles de un área: sus mobs, su jefe y sus requisitos.',
    args: { name: ['área', byName], level: ['nivel', 'El nivel que editas o añades'] },
    example: 'pantano 2',
  }),
  createMutation: wording({
    name: 'mutacion-crear',
    summary: 'Abre el editor de una mutación nueva.',
    args: { item: ['objeto', 'Qué se transforma'], result: ['resultado', 'En qué'] },
    example: 'espada_hierro espada_acero',
  }),
  editMutation: wording({
    name: 'mutacion-editar',
    summary: 'Edita una mutación.',
    args: { name: ['objeto', 'Qué se transforma'], result: ['resultado', 'En qué, si hay varias opciones'] },
    example: 'espada_hierro',
  }),

  kinds: { item: 'Objeto', offer: 'Oferta', area: 'Área', mob: 'Mob', mutation: 'Mutación' },
  sections: {
    base: 'Base',
    value: 'Valor',
    itemMetadata: 'Metadatos',
    icon: 'Icono',
    tool: 'Herramienta',
    effect: 'Efecto',
    gear: 'Atributos',
    recipe: 'Receta',
    smelting: 'Fundición',
    loot: 'Botín',
    price: 'Precio',
    window: 'Ventana',
    limits: 'Límites',
    offerMetadata: 'Metadata',
    config: 'Configuración',
    level: 'Nivel',
    gather: 'Recolección',
    boss: 'Jefe',
    stats: 'Stats',
    drops: 'Drops',
    behavior: 'Comportamiento',
    scaling: 'Escalado',
    more: 'Otros',
    requirements: 'Requisitos',
    json: 'JSON',
  },
  choices: { type: 'Tipo', rarity: 'Rareza' },
  effects: {
    heal: 'curar',
    heal_mana: 'maná',
    buff_attack: 'ataque',
    buff_defense: 'defensa',
    buff_speed: 'velocidad',
    teleport: 'teletransporte',
    role: 'rol',
  },
  inputs,
  yes: 'sí',
  no: 'no',

  save: 'Guardar',
  cancel: 'Cancelar',
  fix: 'Corregir',
  edit: 'Editar',
  back: 'Volver al editor',
  download: 'Descargar',
  addLevel: 'Añadir nivel',
  editLevel: 'Editar nivel',
  removeLevel: 'Quitar nivel',

  newDraft: 'Borrador nuevo. Nada cambia en el juego hasta que pulses Guardar.',
  draftOf: (key: string, revision: number, retired: boolean): string =>
    `Borrador de ${key}, revisión ${revision}. ${retired ? 'Está retirado, y Guardar lo devuelve al juego.' : 'Nada cambia en el juego hasta que pulses Guardar.'}`,
  resumed: 'Sigues con el borrador que dejaste sin guardar. Cancelar lo descarta.',
  alsoEditing: (admins: string): string => `Ojo: hay otro borrador de esto abierto, de ${admins}.`,
  newMob: (near: string): string =>
    `Ese mob no existe, así que vas a crearlo.${near && ` Si buscabas ${near}, pulsa Cancelar.`}`,
  missing: (fields: string): string => `Falta: ${fields}.`,
  warnings: '⚠️ Avisos',
  notApplied: (sections: string): string => `Hay texto sin aplicar en ${sections}; ábrelo para corregirlo.`,
  formRefused: 'No he aplicado el formulario. Lo que escribiste sigue ahí: pulsa Corregir.',
  stale: 'Ese botón era de una versión anterior del borrador, así que no he hecho nada. Así está ahora.',
  staleForm: 'Esa sección cambió mientras tenías el formulario abierto. Lo que escribiste sigue ahí: pulsa Corregir.',
  tooLongToShow: 'No cabe aquí. Déjalo vacío para conservarlo, o usa Descargar y súbelo en JSON.',
  downloaded: 'El borrador, tal como está. Puedes editarlo y subirlo con el botón JSON.',
  notSaved: 'Todavía no se puede guardar.',
  saved: (key: string): string => `Guardado como ${key}. Ya está en el juego.`,
  cancelled: 'Borrador descartado. No ha cambiado nada.',

  createdMeanwhile: (key: string): string => `Ya existe «${key}», así que no he guardado encima.`,
  retiredMeanwhile: 'Ahora está retirado; si guardas, vuelve al juego.',
  nothingLost: 'Tu borrador sigue intacto. Combina las dos versiones, revísalo y guarda.',
  theirChanges: 'Sus cambios',
  clashes: 'Cambiado en las dos versiones',
  clash: (field: string, mine: string, theirs: string): string => `${field}: tuyo ${mine}, suyo ${theirs}`,
  merge: 'Combinar',
  mergeMine: 'Combinar con mis valores',
  mergeTheirs: 'Combinar con sus valores',
  merged: 'He combinado las dos versiones. Revísalo y pulsa Guardar.',

  fixedKey: (key: string): string =>
    `ya está guardado como «${key}» y eso no se puede cambiar; crea otro si lo necesitas.`,
  notAnObject: 'aquí va un objeto JSON, entre llaves: { … }.',
  tooMany: (limit: number): string => `la lista puede tener ${limit} entradas como mucho.`,
  nameMissing: (typed: string): string => `a «${typed}» le falta el nombre.`,
  badAmount: (typed: string): string =>
    `«${typed}» no sirve como cantidad; escribe un número entero, como 3, 1.000 o 1,5k.`,
  listedTwice: (key: string): string => `«${key}» aparece dos veces.`,
  moneyAlwaysDrops: (typed: string): string => `las monedas y las gemas no llevan probabilidad; quítala de «${typed}».`,
};

export const refusals: RefusalTexts<typeof editorRefusals> = {
  already_exists: ({ key }) => `Ya existe «${key}». Pulsa Editar, o crea otro con una clave distinta.`,
  invalid_entry: ({ errors }) => lines('Hay datos que no son válidos:', ...findingLines(errors)),
  no_draft: () => 'Ese borrador ya se guardó, se descartó o ha caducado. Vuelve a abrir el editor con su comando.',
};
