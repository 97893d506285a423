/**
 * The decoded picture under the map, with halved copies for the far zooms. It stays in ordinary memory,
 * so it may be wider than the GPU's textures.
 */
export class PictureCache {
  private data?: string;
  private levels: ImageBitmap[] = [];

  constructor(
    private readonly onDecoded: () => void,
    private readonly onFault: () => void,
  ) {}

  /** The smallest copy that is at least as wide as asked, or nothing until the picture is decoded. */
  readonly get = (data: string, pixelsWide: number): ImageBitmap | undefined => {
    if (data !== this.data) void this.decode(data);
    // Equal strings compare at once only when they are the same string.
    this.data = data;
    return this.levels.findLast((level) => level.width >= pixelsWide) ?? this.levels[0];
  };

  clear(): void {
    for (const level of this.levels) level.close();
    this.levels = [];
    this.data = undefined;
  }

  private async decode(data: string): Promise<void> {
    this.clear();
    const levels: ImageBitmap[] = [];
    try {
      let level = await createImageBitmap(blobOf(data));
      levels.push(level);
      while (level.width > 512 && level.height > 1) {
        const half = { resizeWidth: level.width >> 1, resizeHeight: level.height >> 1 };
        level = await createImageBitmap(level, { ...half, resizeQuality: 'medium' });
        levels.push(level);
      }
    } catch {
      if (!levels.length) return this.onFault();
    }
    if (data !== this.data) return levels.forEach((level) => level.close());
    this.levels = levels;
    this.onDecoded();
  }
}

function blobOf(dataUrl: string): Blob {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Blob([bytes]);
}
