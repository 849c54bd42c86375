/** The context of a new canvas, which draws in logical pixels. */
export function opaqueCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * devicePixelRatio,
    height: height * devicePixelRatio,
  });
  canvas.style.cssText = `display:block;width:${width}px`;
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('The page could not get a 2D canvas.');
  context.scale(devicePixelRatio, devicePixelRatio);
  context.textRendering = 'geometricPrecision';
  return context;
}
