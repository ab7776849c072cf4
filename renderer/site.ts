// The site's entry: the same pages, behind the browser's own bridge.
import './browser/install';
import './main';
