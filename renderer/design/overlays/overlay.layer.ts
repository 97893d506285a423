import { defineLayer } from '../../map/layer';
import { useOverlay } from './overlayStore';

export default defineLayer({ onFloors: true, shapes: () => useOverlay().shapes });
