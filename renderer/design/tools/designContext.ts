import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { useSettings } from '@renderer/platform/settings';
import { useView } from '@renderer/document/view';
import type { ToolContext } from '@renderer/map/tool';
import { useTools } from './toolStore';

/** These work with what is selected, so they stay open. Any other gives way to the inspector. */
const SELECTING_PANELS = ['list', 'story'];

/** Design's stores, as its tools see them. */
export function designContext(): ToolContext {
  const [document, selection, settings, view] = [useDocument(), useSelection(), useSettings(), useView()];
  const tools = useTools();
  return {
    get scenario() {
      return document.scenario;
    },
    get world() {
      return document.world;
    },
    get language() {
      return settings.language;
    },
    get floor() {
      return view.floor;
    },
    get snapStep() {
      return settings.snap ? settings.gridStep : null;
    },
    get selection() {
      return selection.ids;
    },
    select(ids) {
      selection.set(ids);
      if (ids.length > 0 && tools.active === 'select' && !SELECTING_PANELS.includes(view.panel))
        view.panel = 'inspector';
    },
    edit: document.edit,
    beginGesture: document.beginGesture,
    commitGesture: document.commitGesture,
    cancelGesture: document.cancelGesture,
    finish: () => tools.pick(),
  };
}
