import type { Texts } from '../texts';

export const skills: Texts['skills'] = {
  estocada: 'Lunge',
  tajo: 'Slash',
  mazazo: 'Wallop',
  molinete: 'Whirl',
  media_luna: 'Crescent',
  congelar: 'Freeze',
  descarga: 'Shock',
  flecha_certera: 'True Shot',
  cometa: 'Comet',
  terremoto: 'Earthquake',
  portazo: 'Door Slam',
  mal_de_ojo: 'Evil Eye',
  bendicion: 'Blessing',
  manantial: 'Wellspring',
  resplandor: 'Radiance',
  mudar_piel: 'Shed Skin',
};

export const titles: Texts['titles'] = {
  aprendiz: "Brunia's Apprentice",
  matagigantes: 'Giant-Slayer',
  luz_hondonegro: 'Light of Blackdeep',
  rompetormentas: 'Stormbreaker',
  guarda_llama: 'Keeper of the Flame',
  manos_oro: 'Golden Hands',
  azote: "Monsters' Bane",
  leyenda: 'Living Legend',
  topo: 'Honorary Mole',
  terror_rio: 'Terror of the River',
  castor: 'Head Beaver',
  yunque: 'Anvil Soul',
  magnate: 'Tycoon',
  gallo: 'Early Bird',
  tahur: 'Tavern Ace',
  mano_maestra: 'Master Hand',
  gamusinero: 'Snipe Hunter',
  zapatero: 'Boot Catcher',
};

export const events: Texts['events'] = {
  inauguracion: 'Grand opening of the smithy',
};
