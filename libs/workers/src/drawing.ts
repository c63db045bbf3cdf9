const FONTS = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'];

/** SVG as PNG. */
export async function draw(svg: string): Promise<Uint8Array> {
  // Loaded late, so that a machine with no build of it still reads files.
  const { Resvg } = await import('@resvg/resvg-js');
  const fontFiles = FONTS.map((font) => require.resolve(`dejavu-fonts-ttf/ttf/${font}`));
  const font = { fontFiles, loadSystemFonts: false, defaultFontFamily: 'DejaVu Sans' };
  return new Resvg(svg, { font }).render().asPng();
}
