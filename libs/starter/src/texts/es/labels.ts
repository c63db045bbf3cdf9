export const skills = {
  estocada: 'Estocada',
  tajo: 'Tajo',
  mazazo: 'Mazazo',
  molinete: 'Molinete',
  media_luna: 'Media luna',
  congelar: 'Congelar',
  descarga: 'Descarga',
  flecha_certera: 'Flecha certera',
  cometa: 'Cometa',
  terremoto: 'Terremoto',
  portazo: 'Portazo',
  mal_de_ojo: 'Mal de ojo',
  bendicion: 'Bendición',
  manantial: 'Manantial',
  resplandor: 'Resplandor',
  mudar_piel: 'Mudar la piel',
};

export const titles = {
  aprendiz: 'Aprendiz de Brunia',
  matagigantes: 'Matagigantes',
  luz_hondonegro: 'Luz de Hondonegro',
  rompetormentas: 'Rompetormentas',
  guarda_llama: 'Guardián de la Llama',
  manos_oro: 'Manos de Oro',
  azote: 'Azote de Monstruos',
  leyenda: 'Leyenda Viva',
  topo: 'Topo de Honor',
  terror_rio: 'Terror del Río',
  castor: 'Castor Mayor',
  yunque: 'Alma de Yunque',
  magnate: 'Magnate',
  gallo: 'Gallo del Alba',
  tahur: 'As de la Taberna',
  mano_maestra: 'Mano Maestra',
  gamusinero: 'Cazagamusinos',
  zapatero: 'Pescabotas',
};

export const events = {
  inauguracion: 'Inauguración de la herrería',
};
