import { scale } from './scale';

export default () => scale('postgres', ', PostgreSQL');
