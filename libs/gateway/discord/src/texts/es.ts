export const discord = {
  greeting: (prefix: string): string => `¡Hola! Escribe ${prefix}ayuda para ver cómo se juega.`,
  welcome: {
    title: '⚒️ Aquí aún no hay nada que jugar',
    text: (prefix: string): string =>
      'Un administrador puede instalar el mundo inicial con el primer botón: objetos, tienda, áreas, enemigos, misiones y mazos. ' +
      `Todo se puede editar después. El segundo guía por el idioma, la zona, los canales y las protecciones. Para crear un mundo propio, mira ${prefix}ayuda.\n` +
      `Rather play in English? First type ${prefix}config language en.`,
    install: 'Instalar el mundo inicial',
    guide: 'Preparar el servidor · Set up',
  },
  playElsewhere: (channels: string): string => `Aquí no se juega. Ve a ${channels}.`,
  privateBehind: 'Esto es solo para ti. Pulsa el botón para verlo.',
  showPrivate: 'Ver en privado',
  formBehind: 'Pulsa el botón para abrir el formulario.',
  openForm: 'Abrir formulario',
  askAgain: 'Esto solo se puede mostrar en privado. Pídelo con un comando de barra (/).',
  inThread: '🧵 Sigue en el hilo de este mensaje.',
  answered: 'Listo.',
  failed: 'Algo ha fallado por mi parte. Mira si la orden se aplicó antes de repetirla.',
  plainly: 'Discord ha rechazado la respuesta completa; este es su texto.',
  answeredUnseen: 'Listo, pero Discord no me deja mostrarte la respuesta en privado.',
  wholeText: 'texto-completo.txt',
  fileTooLarge: 'El archivo es demasiado grande para Discord. Descárgalo por la API HTTP.',
  tooLongToEdit: (field: string): string =>
    `«${field}» es demasiado largo para un formulario de Discord y se queda como está. Cámbialo importando un archivo.`,
  uploadTooLarge: (megabytes: number): string => `El archivo pasa de ${megabytes} MB. Divídelo e importa cada parte.`,
  uploadLost: 'No he podido descargar el archivo. Adjúntalo de nuevo.',
  permissions: { EmbedLinks: 'Insertar enlaces', AttachFiles: 'Adjuntar archivos' },
  lacking: (permissions: readonly string[]): string =>
    `No he hecho nada: en este canal me falta el permiso «${permissions.join('» y «')}». ` +
    'Pídeselo a un administrador, o usa los comandos de barra (/).',
  role: {
    waiting: (reason: string): string =>
      `Aún no puedo darte el rol que has ganado: ${reason} No lo pierdes: seguiré intentándolo.`,
    granted: (role: string): string => `Ya tienes el rol ${role}.`,
    ended: (role: string): string => `Se acabó tu tiempo con el rol ${role}.`,
    reasons: {
      unknown: 'ese rol no existe en este servidor. Avisa a un administrador.',
      managed:
        'es de un bot, de una integración o de quienes mejoran el servidor, y nadie puede darlo. Avisa a un administrador.',
      permission: 'me falta el permiso «Gestionar roles». Pídeselo a un administrador.',
      above: 'está por encima de mi propio rol. Un administrador debe subir el mío en los ajustes del servidor.',
      powerful: 'da poderes de moderación, y el juego no los reparte. Un administrador debe quitárselos al rol.',
      staff: 'da un permiso de staff, y el juego no los reparte.',
      refused: 'Discord lo ha rechazado. Avisa a un administrador.',
    },
  },
};
