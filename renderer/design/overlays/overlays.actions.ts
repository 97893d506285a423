import { overlayNameText, overlayText } from '@shared/locale/overlays';
import { say } from '@shared/locale/phrase';
import { defineActions, type Action } from '@renderer/ui/actions/action';
import { useOverlay, type OverlayKind } from './overlayStore';

export default defineActions(() => {
  const overlay = useOverlay();
  return (Object.keys(overlayNameText) as OverlayKind[]).map((kind): Action => ({
    id: `overlay.${kind}`,
    label: say(overlayText.action, { name: overlayNameText[kind] }),
    menu: { name: 'view', section: 40 },
    modes: ['design'],
    checked: () => overlay.kind === kind,
    run: () => overlay.show(overlay.kind === kind ? undefined : kind),
  }));
});
