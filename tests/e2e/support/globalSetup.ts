import { displayPrograms, openDisplay } from '../../../electron/runtime/display';
import { findElectron } from '../../../electron/runtime/find';

export default async function globalSetup() {
  process.env.PARAPET_TEST_ELECTRON = findElectron(displayPrograms());
  const display = await openDisplay();
  Object.assign(process.env, display.env);
  return display.close;
}
