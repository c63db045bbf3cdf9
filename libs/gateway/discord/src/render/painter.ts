import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { KeyedMutex } from '@fragua/runtime';
import { z } from 'zod';

const FONTS = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'];

/** Inline, so that the bundled programs need no second file. */
const SCRIPT = `
const { parentPort, workerData } = require('node:worker_threads');
const { Resvg } = require(workerData.library);
const font = { fontFiles: workerData.fontFiles, loadSystemFonts: false, defaultFontFamily: 'DejaVu Sans' };
parentPort.on('message', (svg) => parentPort.postMessage(new Resvg(svg, { font }).render().asPng()));
`;

const answerSchema = z.tuple([z.custom<Uint8Array>((value) => ArrayBuffer.isView(value))]);

/** Draws SVG as PNG in a thread of its own: resvg's asynchronous call would still compress on the event loop. */
export class Painter {
  private readonly turns = new KeyedMutex();
  private worker?: Worker;

  png(svg: string): Promise<Buffer> {
    return this.turns.runExclusive('all', async () => {
      const worker = (this.worker ??= this.hire());
      const answered = once(worker, 'message');
      worker.postMessage(svg);
      const [bytes] = answerSchema.parse(await answered);
      return Buffer.from(bytes);
    });
  }

  stop(): Promise<unknown> {
    return this.turns.runExclusive('all', async () => this.worker?.terminate());
  }

  /** A picture that cannot be drawn ends the thread, and the next one starts another. */
  private hire(): Worker {
    const workerData = {
      library: require.resolve('@resvg/resvg-js'),
      fontFiles: FONTS.map((font) => require.resolve(`dejavu-fonts-ttf/ttf/${font}`)),
    };
    return new Worker(SCRIPT, { eval: true, workerData, execArgv: [] }).on('error', () => (this.worker = undefined));
  }
}
