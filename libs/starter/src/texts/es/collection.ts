import type { Wording } from '../wording';

export const sets = {
  susurros: 'Susurros del Bosque',
  hondonegro: 'Ecos de Hondonegro',
  cumbres: 'Cumbres Heladas',
  brasas: 'Brasas del Volcán',
};

export const collectibles = {
  anjana_del_claro: ['Anjana del claro', 'Quien la persigue acaba andando en círculos.'],
  limo_pegajoso: ['Limo pegajoso', 'No sale ni con jabón.'],
  erizo: ['Erizo', 'Se admiten abrazos.'],
  trasgo_burlon: ['Trasgo burlón', 'Primero te tumba y luego te mira los bolsillos.'],
  seta_dormilona: ['Seta dormilona', 'Un mordisco, y hasta mañana.'],
  urraca: ['Urraca', 'Lo que falta en el pueblo está en su nido.'],
  colmena: ['Colmena', 'Romperla es la peor idea del día.'],
  corro_de_hadas: ['Corro de hadas', 'Se entra cansado y se sale bailando.'],
  gamusino_esquivo: ['Gamusino esquivo', 'Todos juran haberle dado.'],
  loba_madre: ['Loba madre', 'La manada no olvida.'],
  ojancano_furioso: ['Ojáncano furioso', 'Con un solo ojo no se distingue a los amigos.'],

  olalla_la_barrenera: ['Olalla la Barrenera', 'Cuando ella dice que corras, corre.'],
  canario: ['Canario', 'Su silencio ha salvado a muchos.'],
  picador: ['Picador', 'Lo que arranca no vuelve a crecer.'],
  vagoneta: ['Vagoneta', 'Los frenos estaban en el presupuesto.'],
  puntal: ['Puntal', 'Cruje, pero aguanta.'],
  polvorilla: ['Polvorilla', 'Saluda desde lejos, y con mecha.'],
  tejedora: ['Tejedora', 'Nadie se va de su galería sin despedirse.'],
  grisu: ['Grisú', '¿Quién ha encendido eso?'],
  golem_de_ganga: ['Gólem de ganga', 'Cada golpe le saca una arista.'],
  veta_madre: ['Veta madre', 'Hoy se cava y mañana se cobra.'],
  tarasca_hambrienta: ['Tarasca hambrienta', 'Se comió el turno de noche.'],

  nuberu_errante: ['Nuberu errante', 'Apedrea desde la nube de al lado.'],
  rebeco: ['Rebeco', 'Para él, todo es cuesta abajo.'],
  mastin: ['Mastín', 'Cuenta el rebaño dos veces.'],
  hondero: ['Hondero', 'Aquí arriba nunca falta munición.'],
  helada: ['Helada', 'Hoy nadie quiere sacar las manos.'],
  anima_en_pena: ['Ánima en pena', 'Quien la apaga carga con su vela.'],
  trol_del_nevero: ['Trol del nevero', 'Se remienda con un puñado de nieve.'],
  refugio: ['Refugio', 'Hay lumbre, sopa y un mapa.'],
  grifo_real: ['Grifo real', 'Bajo su sombra todos se quedan quietos.'],
  avalancha: ['Avalancha', 'Empezó con un estornudo.'],
  reina_del_cierzo: ['Reina del cierzo', 'No levanta la voz: baja la temperatura.'],

  forjador_de_ceniza: ['Forjador de ceniza', 'Deja algo de sí en cada golpe.'],
  pavesa: ['Pavesa', 'Tiene prisa, y con razón.'],
  diablillo_torpe: ['Diablillo torpe', 'Ha sido sin querer. Otra vez.'],
  triton_de_lava: ['Tritón de lava', 'La ampolla sale al día siguiente.'],
  fogonazo: ['Fogonazo', 'Por un instante se ve todo claro.'],
  pacto_de_ceniza: ['Pacto de ceniza', 'La letra pequeña quema.'],
  fuellera: ['Fuellera', 'A su lado, cualquier brasa se cree hoguera.'],
  hierro_al_rojo: ['Hierro al rojo', 'No tiene mango.'],
  cuelebre_recien_nacido: ['Cuélebre recién nacido', 'Ayer cabía en un bolsillo.'],
  erupcion: ['Erupción', 'La montaña también opina.'],
  cuelebre_anciano: ['Cuélebre anciano', 'Bosteza, y arde el valle.'],
} satisfies Record<string, Wording>;

export const packs = {
  sobre_susurros: ['Sobre de Susurros', 'Tres cartas del bosque. Algo se mueve dentro.'],
  sobre_hondonegro: ['Sobre de Hondonegro', 'Tres cartas de la mina. No lo abras junto a una vela.'],
  sobre_cumbres: ['Sobre de Cumbres', 'Tres cartas de los picos, todavía con escarcha.'],
  sobre_brasas: ['Sobre de Brasas', 'Tres cartas del volcán. Cógelo por una esquina.'],
} satisfies Record<string, Wording>;

export const rivals = {
  tito: ['Tito el Mozo', 'Juega con una mano y sirve con la otra.'],
  remedios: ['Remedios la Herbolaria', 'Tiene una infusión para cada derrota.'],
  gaspar: ['Gaspar el Dinamitero', 'Habla a gritos desde aquel martes.'],
  maruxa: ['Maruxa la Pastora', 'No ha perdido una oveja ni fallado una piedra.'],
  baltasar: ['Baltasar el Fogonero', 'Sus cartas tienen los bordes tostados.'],
  leonor: ['Leonor la Invicta', 'Ya sabe qué vas a robar.'],
} satisfies Record<string, Wording>;
