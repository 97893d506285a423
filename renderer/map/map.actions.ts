import { Grid3x3, Magnet, Scan, ZoomIn, ZoomOut } from '@lucide/vue';
import { mapText } from '@shared/locale/map';
import { useSettings } from '@renderer/platform/settings';
import { defineActions, type Action } from '@renderer/ui/actions/action';
import { shownMap } from './shownMap';

const ZOOM_STEP = Math.SQRT2;

export default defineActions(() => {
  const settings = useSettings();
  const camera: Partial<Action> = { menu: { name: 'view', section: 10 }, enabled: () => !!shownMap.value };
  const toggle = (setting: 'grid' | 'snap'): Action => ({
    id: `view.${setting}`,
    label: mapText[setting],
    menu: { name: 'view', section: 11 },
    checked: () => settings[setting],
    run: () => (settings[setting] = !settings[setting]),
  });
  return [
    {
      ...camera,
      id: 'view.zoomIn',
      label: mapText.zoomIn,
      icon: ZoomIn,
      shortcut: ['=', 'Mod+='],
      repeats: true,
      run: () => shownMap.value?.zoomBy(ZOOM_STEP),
    },
    {
      ...camera,
      id: 'view.zoomOut',
      label: mapText.zoomOut,
      icon: ZoomOut,
      shortcut: ['-', 'Mod+-'],
      repeats: true,
      run: () => shownMap.value?.zoomBy(1 / ZOOM_STEP),
    },
    {
      ...camera,
      id: 'view.fit',
      label: mapText.fit,
      icon: Scan,
      shortcut: ['0', 'Mod+0'],
      run: () => shownMap.value?.fit(),
    },
    { ...toggle('grid'), icon: Grid3x3, shortcut: 'G', modes: ['design', 'play'] },
    { ...toggle('snap'), icon: Magnet, shortcut: 'Shift+G', modes: ['design'] },
  ];
});
