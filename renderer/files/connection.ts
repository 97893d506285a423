import { fileChannels } from '@shared/bridge/files';
import { connect } from '@renderer/platform/bridge';

export const files = connect(fileChannels);

/** Whoever holds other work than the scenario adds its question here. False keeps the window open. */
export const closingChecks = new Set<() => Promise<boolean>>();
