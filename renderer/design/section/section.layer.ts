import { defineLayer } from '../layer';
import { useSettings } from '@renderer/platform/settings';
import { useView } from '@renderer/document/view';
import { lineShapes } from './lineShapes';
import { useSection } from './store';

export default defineLayer({
  shapes({ palette }) {
    const view = useView();
    if (!useSettings().section || view.sideTrack || useSection().fire) return [];
    return lineShapes(useSection().line, palette, view.sectionLine ? 0.9 : 0.35);
  },
});
