export const balance = {
  checkTitle: '🔎 Revisión del mundo',
  noWarnings: 'Sin avisos.',
  notStored: 'Esto es lo que traería el archivo. No he guardado nada.',
  restInFile: 'La lista completa va en el archivo.',
  forecastTitle: '📈 Pronóstico',
  nothingToPlay: 'No hay ningún combate al alcance de un jugador nuevo.',
  noChange: 'El pronóstico no cambia.',
  chartTitle: 'Nivel según las horas de juego',
  hours: 'horas',
  versions: { before: 'antes', after: 'después' },
};
