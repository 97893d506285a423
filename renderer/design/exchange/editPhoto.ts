import { useDocument } from '@renderer/document/document';
import { pickPhoto, pixelsOf } from '@renderer/map/photo/photo';
import { openDialog } from '@renderer/ui/dialogs';
import { loadImage } from '@renderer/ui/pictures';

/** Opens the scenario's picture for scaling, or asks for one if it has none that can be shown. */
export async function editPhoto(): Promise<void> {
  const { picture } = useDocument().scenario;
  const image = picture && (await loadImage(picture.data).catch(() => undefined));
  const photo = image ? { data: picture.data, pixels: pixelsOf(image) } : await pickPhoto();
  if (photo) await openDialog(() => import('./PhotoDialog.vue'), { initial: photo });
}
