import { defineLayer } from '../../map/layer';
import { useSettings } from '../../stores/settings';
import { useView } from '../../stores/view';
import { lineShapes } from './lineShapes';
import { useSection } from './store';

export default defineLayer({
  shapes({ palette }) {
    const view = useView();
    if (!useSettings().section || view.sideTrack || useSection().fire) return [];
    return lineShapes(useSection().line, palette, view.sectionLine ? 0.9 : 0.35);
  },
});
