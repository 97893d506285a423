import { fileChannels } from '@shared/bridge/files';
import { connect } from '../bridge';

export const files = connect(fileChannels);
