import { photograph } from './camera';
import { pagesOf } from './scene';

photograph("the staff's screens", (samples) => pagesOf(samples, 'staff'));
