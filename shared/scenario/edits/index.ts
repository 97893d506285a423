// Pure edits: each takes a scenario and gives another, sharing whatever it did not touch.
// One whose result the reader would refuse throws `EditRefused` instead.

export { allItems, findItem, itemsOf, type EntryList, type Item, type ItemList } from '../lists';
export type { Patch } from '../patch';
export { copyFragment, duplicateItems, mirrorAcrossTable, pasteFragment, unusedName } from './copy';
export type { Cut, Fragment, Pasted } from './copy';
export { groupItems, topGroupFinder, ungroupItems, withGroupMates } from './groups';
export { checked, EditRefused } from './guard';
export { buildingsOf, setHeights } from './heights';
export * from './items';
export { pointsOf, type Mirror } from './motion';
export * from './move';
export { withCarried, type Load } from './support';
