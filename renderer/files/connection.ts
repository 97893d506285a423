import { fileChannels } from '@shared/bridge/files';
import { connect } from '@renderer/platform/bridge';

export const files = connect(fileChannels);
