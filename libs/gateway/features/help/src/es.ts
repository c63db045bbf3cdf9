import { type Phrasing, wording } from '@fragua/gateway/chat';

export const help = {
  help: wording({
    name: 'ayuda',
    aliases: ['comandos'],
    summary: 'Lista los comandos, o explica uno.',
    args: { command: ['comando', 'El que quieres conocer'], member: ['subcomando', 'Su segunda palabra, si la tiene'] },
    example: 'comprar',
  }),
  title: '📖 Ayuda',
  firstSteps: (say: Phrasing): string =>
    `¿Primera vez? Cobra tu ${say.command('daily')}, pasa por la ${say.command('tienda')} y elige dónde luchar en ${say.command('areas')}.`,
  topics: {
    player: '🧑 Jugador',
    shop: '🛒 Tienda',
    items: '🎒 Objetos',
    fights: '⚔️ Combates',
    workshop: '🔨 Taller',
    duels: '🃏 Duelos',
    admin: '🛠️ Administración',
  },
  pickTopic: 'Ver un tema',
  more: (say: Phrasing): string => `${say.command('ayuda comprar')} explica un comando`,
  example: (text: string): string => `Ejemplo: ${text}`,
  alsoCalled: (names: string): string => `También: ${names}`,
  inGroup: 'En este grupo',
  adminsOnly: 'Solo para quien administra.',
};
