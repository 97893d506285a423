import { useDocument } from '@renderer/document/document';
import { useSelection } from '@renderer/document/selection';
import { useSettings } from '@renderer/platform/settings';
import { useView } from '@renderer/document/view';
import type { ToolContext } from '@renderer/map/tool';
import { useTools } from './toolStore';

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
      // The list shows the selection itself, and Try's overlay moves to it, so those stay open.
      if (ids.length > 0 && tools.active === 'select' && !['list', 'try'].includes(view.panel))
        view.panel = 'inspector';
    },
    edit: document.edit,
    beginGesture: document.beginGesture,
    commitGesture: document.commitGesture,
    cancelGesture: document.cancelGesture,
    finish: () => tools.pick(),
  };
}
