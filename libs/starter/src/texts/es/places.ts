import type { Wording } from '../wording';

export const areas = {
  bosque: [
    'Bosque de los Susurros',
    'La Fragua del volcán se ha apagado y el frío baja hacia {guild}. El camino hasta ella empieza entre estos robles.',
  ],
  minas: [
    'Minas de Hondonegro',
    'De aquí salía el hierro de la Fragua. Los picos siguen sonando, aunque hace años que no baja nadie.',
  ],
  picos: [
    'Picos de la Ventisca',
    'Una tormenta lleva tres inviernos parada sobre estas cumbres, y las tormentas no se paran solas.',
  ],
  volcan: ['Corazón del Volcán', 'Aquí ardía la Fragua. Algo enorme ronca donde debería estar el fuego.'],
  cantera: [
    'Cantera de los Mouros',
    'Los mouros la excavan de noche y dejan lo que les sobra. Trae un pico, y no silbes.',
  ],
  rio: ['Río de las Xanas', 'Baja frío y lleno de secretos. Con una caña y paciencia, suelta alguno.'],
  hayedo: ['Hayedo del Musgoso', 'Su guardián deja talar a quien pide permiso. Trae un hacha y buenos modales.'],
} satisfies Record<string, Wording>;

export const mobs = {
  limo_musgo: ['Limo de Musgo', 'Avanza un palmo por hora y aun así te ha alcanzado.'],
  trasgo: ['Trasgo Ratero', 'Lleva gorro rojo, cojea y ya te ha mirado los bolsillos.'],
  lobo_gris: ['Lobo Gris', 'Si ves uno, hay otro viéndote a ti.'],
  jabali: ['Jabalí Malhumorado', 'Embiste primero y no pregunta nunca.'],
  gamusino: ['Gamusino', 'Nadie ha cazado uno jamás. Hoy puede ser el día, {user}.'],
  ojancano: ['El Ojáncano', 'Un ojo, diez dedos en cada mano y un roble por garrote.'],
  murcielago: ['Murciélago de Hollín', 'Deja una nube negra a cada aletazo.'],
  minero_esqueleto: ['Minero Esqueleto', 'Nadie le avisó de que acabó el turno.'],
  arana: ['Araña de Galería', 'Apuntala los túneles mejor que los mineros.'],
  fuego_fatuo: ['Fuego Fatuo', 'Parece la salida. No es la salida.'],
  golem_escoria: ['Gólem de Escoria', 'Todo lo que la mina tiró, puesto en pie.'],
  capataz: ['El Capataz Sin Cabeza', 'Sigue dando órdenes. Nadie sabe con qué.'],
  tarasca: ['La Tarasca', 'Seis patas, caparazón de tortuga y media mina en el estómago.'],
  lobo_blanco: ['Lobo Blanco', 'Ese montón de nieve acaba de parpadear.'],
  bandolero: ['Bandolero del Paso', 'La bolsa o la vida. Acepta también bufandas.'],
  anima: ['Ánima de la Compaña', 'Te ofrece una vela. No la cojas.'],
  trol_hielo: ['Trol de Hielo', 'Lo que le cortas le vuelve a cuajar.'],
  grifo: ['Grifo de las Cumbres', 'Su sombra llega un segundo antes que sus garras.'],
  basajaun: ['El Basajaun', 'Enseñó a forjar a los primeros herreros, y quiere ver qué has aprendido.'],
  nuberu: ['El Nuberu', 'Pastorea tormentas, y cobró en oro por echar una sobre la Fragua.'],
  salamandra: ['Salamandra', 'Tiene frío desde que se apagó la Fragua, y tú estás calentito.'],
  diablillo: ['Diablillo del Fuelle', 'En paro desde hace tres inviernos, y de muy mal humor.'],
  coloso: ['Coloso de Obsidiana', 'Le ordenaron guardar la puerta. No le dijeron de quién.'],
  cria_cuelebre: ['Cría de Cuélebre', 'Solo mide seis metros. Qué ternura.'],
  herrero_ceniza: ['El Herrero de Ceniza', 'El último maestro de la Fragua. Aún golpea un yunque frío.'],
  cuelebre: ['El Cuélebre', 'Se tragó la Llama Primera para dormir caliente. Despiértalo, {user}.'],
} satisfies Record<string, Wording>;

export const abilities = {
  garrotazo: 'Garrotazo',
  berrinche: 'Berrinche',
  chispazo: 'Chispazo',
  derrumbe: 'Derrumbe',
  horas_extra: 'Horas extra',
  dentellada: 'Dentellada',
  caparazon: 'Caparazón',
  soplo_helado: 'Soplo helado',
  alud: 'Alud',
  savia_vieja: 'Savia vieja',
  rayo: 'Rayo',
  granizada: 'Granizada',
  quemadura: 'Quemadura',
  rompecorazas: 'Rompecorazas',
  avivar_brasas: 'Avivar las brasas',
  coletazo: 'Coletazo',
  aliento_de_la_fragua: 'Aliento de la Fragua',
};

export const tags = {
  slime: 'limo',
  goblin: 'duende',
  beast: 'bestia',
  rare: 'raro',
  giant: 'gigante',
  boss: 'jefe',
  undead: 'no muerto',
  spirit: 'espíritu',
  construct: 'constructo',
  dragon: 'dragón',
  human: 'humano',
  fire: 'fuego',
};

export const raids = {
  noche_ojancano: ['La Noche del Ojáncano', 'Centinela de la Aldea'],
  desfile_tarasca: ['El Desfile de la Tarasca', 'Aguafiestas'],
} satisfies Record<string, [name: string, title: string]>;
