// Pure edits: each takes a scenario and gives another, sharing whatever it did not touch.
// One whose result the reader would refuse throws `EditRefused` instead.

export type { EntryList, Item, ItemList } from '../lists';
export { alignItems, distributeItems, type Alignment } from './arrange';
export { withCarried } from './carried';
export { putEntry, updateEntry, updateScenario } from './entries';
export { mirrorAcrossTable } from './fairMirror';
export { copyFragment, duplicateItems, pasteFragment, type Fragment, type Pasted } from './fragment';
export { groupItems, ungroupItems, withGroupMates } from './groups';
export { checked, EditRefused } from './guard';
export { setHeights } from './heights';
export { freshId, idMaker } from './ids';
export { addItems, allItems, findItem, itemsOf, setHidden, setLocked, updateItem, updateItems } from './items';
export { pointsOf, type Mirror } from './motion';
export type { Patch } from './patch';
export { removeEntry, removeItems } from './remove';
export { centreOf, mirrorItems, rotateItems, translateItems } from './transform';
