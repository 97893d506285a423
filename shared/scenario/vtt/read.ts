import * as z from 'zod';
import type { Point } from '../../geometry/vector';
import { say } from '../../locale/phrase';
import { fileFaultText, fileKindText } from '../../locale/reading';
import { vttText } from '../../locale/vtt';
import { conform } from '../../formats/conform';
import { decodeText, type FileText } from '../../formats/decode';
import { looseField } from '../../formats/fieldNames';
import { jsonIn, parseJson } from '../../formats/parseJson';
import { kindOfDocument, refuseProblems } from '../../formats/read';
import { isObject, refuse, succeed, type Reading } from '../../formats/reading';
import { LIMITS } from '../../formats/limits';
import { dataUrlOf, pictureFault, pictureHeader } from '../pictureData';

export const VTT_EXTENSIONS = ['dd2vtt', 'df2vtt', 'uvtt'];

/** A Universal VTT map, in squares from the picture's top left corner. */
export interface VttMap {
  readonly size: Point;
  readonly walls: readonly Point[][];
  readonly objects: readonly Point[][];
  readonly doors: readonly { readonly ends: Point[]; readonly closed: boolean }[];
  /** A data URL. */
  readonly picture?: string;
}

const coordinate = z.number().min(-1e6).max(1e6);
const point = z.object({ x: coordinate, y: coordinate });
const lines = z.array(z.array(point).max(LIMITS.wallPoints)).max(LIMITS.pieces).default([]);

// One converter writes it as a list of one.
const closed = z.union([z.boolean(), z.array(z.boolean())]).default(true);

const vttSchema = z.object({
  resolution: z.object({
    map_origin: point.default({ x: 0, y: 0 }),
    map_size: z.object({ x: coordinate.positive(), y: coordinate.positive() }),
  }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: z
    .array(z.object({ bounds: z.array(point).min(2).max(2), closed }))
    .max(LIMITS.pieces)
    .default([]),
  image: z.string().default(''),
});

function pictureOf(image: string): string | undefined {
  const base64 = image.replace(/^data:[^,]{0,100},/, '').replace(/\s+/g, '');
  const header = pictureHeader(base64);
  return header && dataUrlOf(header, base64);
}

export function readVtt(input: FileText): Reading<VttMap> {
  const text = decodeText(input, { wanted: fileKindText.vtt });
  if (!text.ok) return text;
  const source = jsonIn(text.value);
  if (source === undefined) return refuse('foreign', say(vttText.notMap));
  const parsed = parseJson(source);
  if (!parsed.ok) return parsed;
  if (!isObject(parsed.value) || !looseField(parsed.value, 'resolution')) {
    const found = kindOfDocument(parsed.value);
    return refuse(
      'foreign',
      found ? say(fileFaultText.foreign, { found, wanted: fileKindText.vtt }) : say(vttText.notMap),
    );
  }

  const { draft, problems } = conform(vttSchema, parsed.value);
  const picture = pictureOf(draft?.image ?? '');
  const fault = picture && pictureFault(picture);
  if (fault) problems.push({ path: ['image'], ...fault });
  if (problems.length > 0) return refuseProblems(problems, draft, source);

  const file = draft as z.infer<typeof vttSchema>;
  const { map_origin: origin, map_size: size } = file.resolution;
  const place = (line: z.infer<typeof point>[]): Point[] => line.map(({ x, y }) => [x - origin.x, y - origin.y]);
  const map: VttMap = {
    size: [size.x, size.y],
    walls: file.line_of_sight.map(place),
    objects: file.objects_line_of_sight.map(place),
    doors: file.portals.map((portal) => ({ ends: place(portal.bounds), closed: [portal.closed].flat()[0] ?? true })),
    picture,
  };
  return succeed(map, picture ? [] : [say(file.image ? vttText.pictureNotHeld : vttText.noPicture)]);
}
