import type { Wording } from '../wording';

export const quests = {
  la_paga: ['La paga', 'El gremio paga un jornal solo por aparecer, y más si no faltas. Cóbralo con «daily».'],
  primer_golpe: [
    'El primer golpe',
    'Brunia, la herrera de {guild}, busca a alguien que vuelva a encender la Fragua. Solo has venido tú. Sal con «explorar bosque» y dale a «atacar» hasta ganar.',
  ],
  de_compras: [
    'De compras',
    '¿Con los puños? Brunia suspira. Mira la «tienda» y llévate algo que pinche: «comprar daga».',
  ],
  de_punta_en_blanco: [
    'De punta en blanco',
    'En la mochila no protege a nadie. Mira tu «inventario» y póntelo todo: «equipar daga» y «equipar brazal del gremio». Lo que se gaste se arregla con «reparar».',
  ],
  de_caceria: [
    'De cacería',
    'El camino no se despeja solo. Con «cazar» buscas y peleas de una vez. La vida vuelve sola con el tiempo: mírala en tu «perfil».',
  ],
  un_bocado: [
    'Un bocado',
    'Traes mala cara. Cuando te falte vida, come algo: «usar pan». También vale en plena pelea.',
  ],
  lo_ajeno: [
    'Lo ajeno',
    'Un trasgo ha perdido el zurrón. Lo correcto sería devolverlo. Prueba «abrir zurrón de trasgo».',
  ],
  a_picar: [
    'A picar',
    'El metal no crece en los zurrones, así que Brunia te da un pico. Escribe «minar». Cada veta tarda un rato en reponerse: «esperas» te dice cuánto.',
  ],
  primer_lingote: [
    'El primer lingote',
    'Piedra, carbón y un poco de paciencia: «fundir cobre en bruto». El horno trabaja solo mientras tú haces otra cosa.',
  ],
  arbol_va: ['¡Árbol va!', 'Una herrería come más leña que hierro. Coge el hacha, pide permiso y a «talar».'],
  pican: ['¿Pican?', 'Es hora de cenar y la despensa está vacía. Baja al río a «pescar» una trucha.'],
  a_la_brasa: [
    'A la brasa',
    'Cruda no, {user}. Mira la «receta trucha a la brasa» y luego «craftear trucha a la brasa».',
  ],
  buen_negocio: ['Un buen negocio', 'Lo que a ti te sobra, a la tienda le falta. Deshazte de algo: «vender madera».'],
  algo_mas_que_daga: [
    'Algo más que una daga',
    'Última lección: un arma puede llegar a ser otra. Quítatela con «desequipar daga», prueba «mutar daga» y equipa lo que salga. Trae su propia «habilidad».',
  ],
  una_partida: [
    'Una partida',
    'En la taberna, las deudas se saldan a las cartas. Gana un duelo: para empezar, «duelo bot».',
  ],
  rival_tito: [
    'La mesa del rincón',
    'El mozo de la taberna se juega sus cartas entre ronda y ronda. Gánaselas con «duelo bot Tito».',
  ],
  rival_remedios: [
    'Mano de santo',
    'La herbolaria cura a los suyos mientras tú te desgastas. Mete tus cartas nuevas en una «baraja», y luego «duelo bot Remedios».',
  ],
  rival_gaspar: [
    'Mecha corta',
    'El dinamitero espera a que juntes a los tuyos. No le des el gusto: «duelo bot Gaspar».',
  ],
  rival_maruxa: [
    'A tiro de honda',
    'La pastora pega de lejos y no tiene prisa. Acorta la distancia: «duelo bot Maruxa».',
  ],
  rival_baltasar: [
    'Jugar con fuego',
    'Quien golpea al fogonero se quema. Pocos golpes, y fuertes: «duelo bot Baltasar».',
  ],
  rival_leonor: [
    'La última mano',
    'Nadie recuerda haberla visto perder, y roba una carta por cada unidad que mata: «duelo bot Leonor».',
  ],
  aullidos: [
    'Aullidos',
    'El frío ha bajado a los lobos hasta el nivel 2 del bosque. Avisan antes de morder: es el momento de «defender».',
  ],
  un_solo_ojo: [
    'Un solo ojo',
    'El farol de la mina cuelga de la oreja del Ojáncano. Búscalo con «jefe bosque». Si levanta el garrote, toca «defender»; si coge un berrinche, córtalo con una «habilidad».',
  ],
  turno_de_noche: [
    'Turno de noche',
    'Con el farol ya puedes «explorar minas». Alguien tiene que decirles a los mineros que se vayan a casa.',
  ],
  hierro_honrado: [
    'Hierro honrado',
    'Con cobre no llegarás muy hondo. Funde hierro, que Brunia quiere verte con una espada de verdad.',
  ],
  sin_cabeza: [
    'Sin pies ni cabeza',
    'Los esqueletos siguen picando porque alguien sigue mandando. Pide cita con el Capataz, en el nivel 2.',
  ],
  falsas_salidas: [
    'Falsas salidas',
    'En el libro del Capataz falta un cargamento: el último carbón de la Fragua. El rastro baja entre telarañas y luces que mienten.',
  ],
  buen_temple: [
    'Buen temple',
    'Lo que se comió el cargamento ha dejado marcas de dientes en las vías. Vas a necesitar acero.',
  ],
  media_mina: [
    'Media mina',
    'La Tarasca se tragó el carbón, las vagonetas y el cuerno que abre el paso de los picos. Con recuperar el cuerno basta.',
  ],
  el_paso: ['El paso', 'Suena el cuerno y la nieve se aparta. Los lobos y los bandoleros, no.'],
  luna_llena: [
    'Luna llena',
    'Más arriba hay cosas que el acero atraviesa sin molestarlas. Brunia escribe: plata, y mucha.',
  ],
  el_examen: [
    'El examen',
    'El Basajaun sabe quién apagó la Fragua, pero solo habla con herreros. El examen es práctico.',
  ],
  santa_compana: [
    'La procesión',
    'Las ánimas eran los fogoneros de la Fragua. Buscan lumbre para sus velas desde hace tres inviernos. Dales descanso.',
  ],
  deshielo: ['Deshielo', 'Los troles han hecho un muro en la senda de la cumbre. Con troles.'],
  nidos_de_oro: [
    'Nidos de oro',
    'Los grifos forran sus nidos con monedas mordidas. Alguien pagó por esta tormenta, y tenía unos colmillos enormes.',
  ],
  pastor_de_tormentas: [
    'El pastor de tormentas',
    'El Nuberu guarda la llave de la Fragua como fianza. Rescíndele el contrato.',
  ],
  puerta_tibia: [
    'La puerta tibia',
    'La llave gira. Dentro, todo lo que vivía del fuego tiene hambre, y te echa a ti la culpa.',
  ],
  metal_del_cielo: [
    'Metal del cielo',
    'Brunia ha subido hasta aquí con el yunque a cuestas. Dice que para lo que viene solo sirve el metal de las estrellas.',
  ],
  yunque_frio: [
    'El yunque frío',
    'El Herrero de Ceniza fue el maestro de Brunia. Ella no puede hacerlo. Te lo pide sin mirarte.',
  ],
  el_nido: ['El nido', 'Ahora se entiende para qué quería tanto calor: estaba incubando.'],
  la_llama: [
    'La Llama Primera',
    'Solo quedáis el Cuélebre y tú. En {guild} han dejado la leña puesta en todas las chimeneas.',
  ],
  puerta_con_asa: [
    'Una puerta con asa',
    'Con madera y resina del hayedo sale un Escudo de Roble. Y con él, un buen portazo.',
  ],
  veta_honda: [
    'La veta honda',
    'En el nivel 2 de la cantera hay hierro y azabache, para quien lleve un Pico de Hierro.',
  ],
  hayas_altas: [
    'Hayas altas',
    'El Musgoso ha marcado unas hayas que le tapan el sol. Harán falta un Hacha de Hierro y el nivel 2.',
  ],
  rio_arriba: ['Río arriba', 'Los salmones se ríen de tu caña. Vuelve al nivel 2 con una Caña de Seda.'],
  plata_de_mouros: [
    'Plata de mouros',
    'Han dejado abierta la tercera galería. Puede ser un descuido o una invitación: lleva un Pico de Plata.',
  ],
  la_poza: [
    'La poza',
    'En la poza del nivel 3 viven esturiones que conocieron a tu bisabuela. Solo respetan una Caña de Plata.',
  ],
  el_tejo: [
    'El tejo',
    'En el corazón del hayedo hay un árbol más viejo que la Fragua. Con un Hacha de Plata, te dejará podarlo.',
  ],
  donde_cayo_la_estrella: [
    'Donde cayó la estrella',
    'La cantera no es una cantera: es un cráter. Baja al nivel 4 y mira lo que buscaban los mouros.',
  ],
  a_por_gamusinos: [
    'A por gamusinos',
    'Los veteranos te mandan al bosque a cazar uno, entre risitas. Imagina sus caras si lo traes.',
  ],
  ronda: ['La ronda', 'Una vuelta por los caminos, para que {guild} duerma en paz.'],
  alimanas: ['Alimañas', 'Algo ha vuelto a entrar en el gallinero.'],
  cesta_llena: ['La cesta llena', 'Pico, hacha o caña: lo que importa es no volver de vacío.'],
  lena: ['Leña para el horno', 'Las noches son largas desde que se apagó la Fragua.'],
  menu_del_dia: ['El menú del día', 'La tabernera ha escrito trucha en la pizarra sin tener ninguna.'],
  carbonero: ['Carbón, carbón', 'Brunia gasta un saco solo en calentarse el café.'],
  manos_a_la_obra: ['Manos a la obra', 'Un taller parado cría telarañas, y aquí las arañas son serias.'],
  colada: ['La colada', 'Que no se enfríe el horno.'],
  jornal: ['Un buen jornal', 'La gloria está muy bien, pero el panadero no la acepta.'],
  descanse_en_paz: ['Descanse en paz', 'Y esta vez, que dure.'],
  caza_mayor: ['Caza mayor', 'Los jefes vuelven. Recuérdale a uno por qué se fue.'],
  sorpresa: ['Sorpresa', 'Un cofre cerrado es solo un taburete incómodo.'],
  batida: ['La batida', 'El gremio paga por docenas.'],
  luces_fuera: ['Luces fuera', 'Los espíritus no dejan dormir a nadie con tanto resplandor.'],
  encargo_real: ['Un encargo con prisa', 'Lo querían para ayer, y lo querían bien hecho.'],
  cortafuegos: ['Cortafuegos', 'Queremos el fuego de vuelta, pero sin patas.'],
  semana_de_caza: ['Semana de caza', 'Siete días, y mucho monte.'],
  despensa: ['Llenar la despensa', 'El invierno va para largo.'],
  sin_faltar: ['Sin faltar', 'Brunia pasa lista, aunque diga que no.'],
  feria: ['La feria', 'El domingo hay mercado, y el puesto está vacío.'],
  altos_hornos: ['Altos hornos', 'Que el humo se vea desde el pueblo de al lado.'],
  se_busca: ['Se busca', 'Los carteles ya no caben en la puerta de la taberna.'],
  diezmo: ['Hacer caja', 'El tesorero del gremio quiere ver números. Grandes, a poder ser.'],
  gran_batida: ['La gran batida', 'Hay que dejar los pasos limpios antes de la próxima nevada.'],
} satisfies Record<string, Wording>;
