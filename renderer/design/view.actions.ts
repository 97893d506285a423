import { Box, Layers, PanelBottom } from '@lucide/vue';
import { editText, findingsText, floorText, sectionText, tiltedText } from '@shared/locale/design';
import { frameText } from '@shared/locale/frame';
import { useDocument } from '@renderer/document/document';
import { useSettings } from '@renderer/platform/settings';
import { useView } from '@renderer/document/view';
import { defineActions, type Action } from '@renderer/ui/actions/action';
import { openDialog } from '@renderer/ui/dialogs';
import { floorSteps } from './floorSteps';
import { inspectorRequested } from './inspector/focus';
import { PANELS } from './panels';

function stepFloor(up: boolean): void {
  const view = useView();
  const now = view.floor ?? Infinity;
  const steps = floorSteps(useDocument().scenario);
  const next = up ? steps.find((step) => (step ?? Infinity) > now) : steps.findLast((step) => (step ?? Infinity) < now);
  if (next !== undefined) view.floor = next;
}

export default defineActions(() => {
  const settings = useSettings();
  const view = useView();
  const menu = { name: 'view', section: 30 } as const;
  const entries: Action[] = [
    {
      id: 'view.tilted',
      label: tiltedText.title,
      icon: Box,
      shortcut: '3',
      menu,
      run: () => openDialog(() => import('./tilted/TiltedView.vue')),
    },
    {
      id: 'view.section',
      label: sectionText.title,
      icon: PanelBottom,
      shortcut: 'Shift+X',
      menu,
      checked: () => settings.section,
      run: () => (settings.section = !settings.section),
    },
    { id: 'view.floorUp', label: floorText.higher, icon: Layers, shortcut: 'PageUp', menu, run: () => stepFloor(true) },
    {
      id: 'view.floorDown',
      label: floorText.lower,
      icon: Layers,
      shortcut: 'PageDown',
      menu,
      run: () => stepFloor(false),
    },
    {
      id: 'edit.inspect',
      label: editText.inspect,
      shortcut: 'F2',
      menu: { name: 'edit', section: 20 },
      run() {
        view.panel = 'inspector';
        inspectorRequested.value = true;
      },
    },
    {
      id: 'view.nextFinding',
      label: findingsText.next,
      shortcut: 'F8',
      menu,
      run: async () => (await import('./findings/store')).useFindings().goToNext(),
    },
    ...PANELS.map(({ id, label, icon }, index): Action => ({
      id: `panel.${id}`,
      label,
      icon,
      shortcut: `Alt+${index + 1}`,
      whileTyping: true,
      menu: { ...menu, submenu: frameText.panels },
      checked: () => view.panel === id,
      run: () => (view.panel = id),
    })),
  ];
  return entries.map((entry) => ({ ...entry, modes: ['design'] }));
});
