import { straighten, type Corners } from '@shared/geometry/perspective';
import { edgesOf } from '@shared/geometry/polygon';
import { distance, roundPoint, scale, type Point } from '@shared/geometry/vector';
import { photoText } from '@shared/locale/exchange';
import { say, type Phrase } from '@shared/locale/phrase';
import { base64Of, dataUrlOf, pictureFault, pictureHeader } from '@shared/scenario/pictureData';
import type { Scenario } from '@shared/scenario/types';
import { ask, openDialog } from '@renderer/ui/dialogs';
import { pickFile } from '@renderer/ui/fileDialogs';
import { canvasOf, dataUrlOfBlob, loadImage, paint } from '@renderer/ui/pictures';

/** A picture that is ready to go into a scenario. */
export interface Photo {
  readonly data: string;
  /** As it is shown, with a camera's orientation applied. */
  readonly pixels: Point;
}

/** A phone's photo is shrunk to this, which an old GPU can hold and a club can send by mail. */
const LONGEST_SIDE = 4096;
const LONGEST_STRAIGHTENED = 2400;
const KEPT_AS_IT_IS_BYTES = 2 * 1024 * 1024;

export const pixelsOf = (image: HTMLImageElement): Point => [image.naturalWidth, image.naturalHeight];

async function redraw(image: HTMLImageElement, turned: boolean): Promise<Photo> {
  const shrunk = roundPoint(scale(pixelsOf(image), Math.min(1, LONGEST_SIDE / Math.max(...pixelsOf(image)))), 0);
  const [width, height] = [Math.max(1, shrunk[0]), Math.max(1, shrunk[1])];
  const pixels: Point = turned ? [height, width] : [width, height];
  const blob = await paint(pixels, 'image/webp', (context) => {
    if (turned) context.transform(0, 1, -1, 0, height, 0);
    context.drawImage(image, 0, 0, width, height);
  });
  return { data: await dataUrlOfBlob(blob), pixels };
}

export const turnPhoto = async ({ data }: Photo): Promise<Photo> => redraw(await loadImage(data), true);

async function readPhoto(bytes: Uint8Array): Promise<Photo | Phrase> {
  const base64 = base64Of(await dataUrlOfBlob(new Blob([bytes as Uint8Array<ArrayBuffer>])));
  const header = pictureHeader(base64);
  if (!header) return say(photoText.notPicture);
  const data = dataUrlOf(header, base64);
  const fault = pictureFault(data);
  if (fault) return say(photoText.pastLimit, fault);
  const image = await loadImage(data).catch(() => undefined);
  if (!image) return say(photoText.notPicture);
  // A JPEG is always redrawn: its camera's notes say where it was taken, and a scenario is handed out.
  const isPlain = header.type !== 'image/jpeg' && bytes.length <= KEPT_AS_IT_IS_BYTES;
  return isPlain && Math.max(...pixelsOf(image)) <= LONGEST_SIDE
    ? { data, pixels: pixelsOf(image) }
    : redraw(image, false);
}

export async function pickPhoto(): Promise<Photo | undefined> {
  const file = await pickFile(photoText.title, photoText.filter, ['png', 'jpg', 'jpeg', 'webp']);
  const photo = file && (await readPhoto(file.bytes));
  if (!photo || 'data' in photo) return photo;
  await ask({ title: say(photoText.cannot, { name: file.name }), message: photo });
  return undefined;
}

/** The table that has these corners in a photo, from straight above. */
export async function straightenPhoto({ data, pixels }: Photo, corners: Corners, size: Point): Promise<Photo> {
  const source = canvasOf(pixels);
  source.drawImage(await loadImage(data), 0, 0);
  // Its nearest edge has all the detail that there is.
  const longest = Math.min(LONGEST_STRAIGHTENED, Math.max(...edgesOf(corners).map((edge) => distance(...edge))));
  const side = (cm: number): number => Math.ceil((cm * longest) / Math.max(...size));
  const flat = new ImageData(side(size[0]), side(size[1]));
  straighten(source.getImageData(0, 0, ...pixels), corners, flat);
  const blob = await paint([flat.width, flat.height], 'image/webp', (context) => context.putImageData(flat, 0, 0));
  return { data: await dataUrlOfBlob(blob), pixels: [flat.width, flat.height] };
}

/** Has the user click the table's corners in a photo, and gives it straightened. */
export const askToStraighten = (photo: Photo, scenario: Scenario): Promise<Photo | undefined> =>
  openDialog<Photo>(() => import('./StraightenDialog.vue'), { photo, scenario });
