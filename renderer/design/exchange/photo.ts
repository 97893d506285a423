import { roundPoint, scale, type Point } from '@shared/geometry/vector';
import { photoText } from '@shared/locale/exchange';
import { say, type Phrase } from '@shared/locale/phrase';
import { base64Of, dataUrlOf, pictureFault, pictureHeader } from '@shared/scenario/pictureData';
import { useDocument } from '@renderer/document/document';
import { ask, openDialog } from '@renderer/ui/dialogs';
import { pickFile } from '../fileDialogs';
import { dataUrlOfBlob, loadImage, paint } from './raster';

/** A picture that is ready to go into a scenario. */
export interface Photo {
  readonly data: string;
  /** As it is shown, with a camera's orientation applied. */
  readonly pixels: Point;
}

/** A phone's photo is shrunk to this, which an old GPU can hold and a club can send by mail. */
const LONGEST_SIDE = 4096;
const KEPT_AS_IT_IS_BYTES = 2 * 1024 * 1024;

const pixelsOf = (image: HTMLImageElement): Point => [image.naturalWidth, image.naturalHeight];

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

/** Opens the scenario's picture for scaling, or asks for one if it has none that can be shown. */
export async function editPhoto(): Promise<void> {
  const { picture } = useDocument().scenario;
  const image = picture && (await loadImage(picture.data).catch(() => undefined));
  const photo = image ? { data: picture.data, pixels: pixelsOf(image) } : await pickPhoto();
  if (photo) await openDialog(() => import('./PhotoDialog.vue'), { initial: photo });
}
