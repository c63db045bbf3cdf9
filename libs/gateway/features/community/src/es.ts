import type { communityRefusals } from '@fragua/contracts';
import { type Phrasing, type RefusalTexts, STAFF_GROUP, wording } from '@fragua/gateway/chat';

export const guide = {
  setup: wording({
    name: 'asistente',
    group: STAFF_GROUP.es,
    summary: 'Prepara el servidor paso a paso: idioma, zona, canales, protecciones, roles, temas y monedas.',
    args: { step: ['paso', 'Para ir directo a uno'] },
    example: 'canales',
  }),
  steps: {
    language: 'Idioma · Language',
    zone: 'Zona horaria',
    channels: 'Canales',
    protections: 'Protecciones',
    world: 'El mundo',
    staff: 'Staff',
    topics: 'Temas',
    currencies: 'Monedas y gemas',
  },
  place: (step: number, steps: number): string => `Paso ${step} de ${steps} · Cada elección se guarda al momento`,
  back: '◀ Atrás',
  next: 'Seguir ▶',
  goTo: 'Ir a otro paso',
  language: '¿En qué idioma respondo?\nWhich language should I answer in?',
  zone: (zone: string, now: string): string =>
    `Marca cuándo cambia el día para la recompensa diaria, las misiones y las ofertas.\nAhora: ${zone} (${now})`,
  pickZone: 'Elige una zona',
  otherZone: 'Otra zona…',
  zoneInput: ['Zona horaria', 'Como America/Montevideo'],
  channels:
    'Elige dónde se juega, dónde se paga por escribir y adónde van los avisos. Un hilo cuenta como su canal. Los comandos del staff y los de privacidad valen en cualquiera.',
  chatCoinsOff: (say: Phrasing): string => `Escribir aún no paga nada: ${say.command('config monedas_chat 2')}`,
  protections:
    'En un servidor público frenan las cuentas falsas y las victorias pactadas. Entre amigos no hacen falta.',
  recommended: (now: string, value: string): string => `Ahora: ${now} · Recomendado: ${value}`,
  protect: 'Activar las recomendadas',
  unprotect: 'Quitarlas todas',
  emptyWorld:
    'Aún no hay nada que jugar. El mundo inicial trae objetos, tienda, áreas, enemigos, misiones y mazos, y todo se puede editar después.',
  hasWorld: 'Este servidor ya tiene contenido. Instalar el mundo inicial solo añade lo que falte.',
  more: 'Con esto basta para empezar. En el menú quedan los roles del staff, los temas y el nombre de las monedas.',
  staff: 'Quien puede gestionar el servidor tiene todos los permisos, y es el único que puede cambiar estos roles.',
  topics:
    'Pulsa un tema para apagarlo o encenderlo. En uno apagado no se empieza nada nuevo, pero lo que esté en marcha se puede terminar o retirar. «Intercambios» incluye pagos y regalos.',
  currencies: 'Dales nombre, plural y emoji propios. «Monedas» y «gemas» seguirán valiendo al escribir.',
  rename: { coins: 'Renombrar las monedas', gems: 'Renombrar las gemas' },
  lookInputs: [
    ['Nombre', 'Como «doblón». Vacío, el de siempre'],
    ['Plural', 'Como «doblones». Vacío, igual que el nombre'],
    ['Emoji', 'Como 💰, o uno del servidor: <:nombre:id>'],
  ],
};

export const refusals: RefusalTexts<typeof communityRefusals> = {
  currency_clash: ({ name }) =>
    `«${name}» valdría tanto para las monedas como para las gemas. Dale otro a una de las dos.`,
};
