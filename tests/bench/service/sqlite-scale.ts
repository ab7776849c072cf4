import { scale } from './scale';

export default () => scale('sqlite', '');
