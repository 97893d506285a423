import { readFileSync } from 'node:fs';
import { getDocument, OPS, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';

export const POINTS_PER_CM = 72 / 2.54;

const PATH_ARGUMENTS = { [OPS.moveTo]: 2, [OPS.lineTo]: 2, [OPS.curveTo]: 6, [OPS.curveTo2]: 4, [OPS.curveTo3]: 4 };

/** The box of each path on a page, in points from its top left corner. */
function pathsOf({ fnArray, argsArray }, toPage) {
  const [paths, saved] = [[], []];
  let matrix = toPage;
  fnArray.forEach((operator, index) => {
    const args = argsArray[index];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(matrix);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) matrix = saved.pop();
    if (operator === OPS.transform) matrix = Util.transform(matrix, args);
    if (operator === OPS.paintFormXObjectBegin && args[0]) matrix = Util.transform(matrix, args[0]);
    if (operator !== OPS.constructPath) return;
    const numbers = [...args[1]];
    const points = args[0].flatMap((step) => {
      if (step !== OPS.rectangle)
        return step in PATH_ARGUMENTS ? [numbers.splice(0, PATH_ARGUMENTS[step]).slice(-2)] : [];
      const [x, y, width, height] = numbers.splice(0, 4);
      return [
        [x, y],
        [x + width, y + height],
      ];
    });
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => Util.applyTransform(point, matrix)[axis]));
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const clips = [OPS.clip, OPS.eoClip].includes(fnArray[index + 1]);
    paths.push({ x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y, clips });
  });
  return paths;
}

const PICTURES = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];

/** What a PDF really holds: for each page its size, its text with places, its paths and its fonts. */
export async function readPdf(path: string) {
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(path)), verbosity: 0, isEvalSupported: false })
    .promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { width, height, transform } = page.getViewport({ scale: 1 });
    const operators = await page.getOperatorList();
    const { items, styles } = await page.getTextContent();
    const words = items.map((item) => {
      const [x, y] = Util.applyTransform(item.transform.slice(4), transform);
      return { text: item.str, x, y };
    });
    pages.push({
      width,
      height,
      words,
      text: items
        .map((item) => item.str + (item.hasEOL ? ' ' : ''))
        .join('')
        .replace(/\s+/g, ' '),
      paths: pathsOf(operators, transform),
      pictures: operators.fnArray.filter((operator) => PICTURES.includes(operator)).length,
      fonts: Object.keys(styles)
        .map((id) => page.commonObjs.get(id))
        .map(({ name, missingFile }) => ({ name, embedded: !missingFile })),
    });
  }
  await pdf.destroy();
  return pages;
}
