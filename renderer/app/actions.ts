import type { ActionSource } from '@renderer/ui/actions/action';
import frame from './frame/frame.actions';
import help from './help/help.actions';
import report from './report.actions';
import army from '@renderer/design/army/army.actions';
import box from '@renderer/design/box/box.actions';
import arrange from '@renderer/design/editing/arrange.actions';
import edit from '@renderer/design/editing/edit.actions';
import exchange from '@renderer/design/exchange/exchange.actions';
import overlays from '@renderer/design/overlays/overlays.actions';
import tools from '@renderer/design/tools.actions';
import view from '@renderer/design/view.actions';
import files from '@renderer/files/files.actions';
import map from '@renderer/map/map.actions';
import photo from '@renderer/play/photo/photo.actions';
import play from '@renderer/play/play.actions';
import print from '@renderer/print/print.actions';
import reference from '@renderer/ui/reference/reference.actions';

/** Every action. Within a menu's section, they stand in this order. */
export const ACTIONS: readonly ActionSource[] = [
  frame,
  help,
  army,
  box,
  arrange,
  edit,
  exchange,
  overlays,
  tools,
  view,
  files,
  map,
  play,
  photo,
  report,
  print,
  reference,
];
