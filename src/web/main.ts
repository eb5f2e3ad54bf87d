import { mountApp } from '../renderer/mount';
import { openGivenLesson } from '../renderer/state/learning/exported-page';
import { browserPlatform } from './platform';

void mountApp(browserPlatform).then(openGivenLesson);
