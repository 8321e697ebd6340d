import { serve } from '../../engine/worker-protocol';
import { createSqlEngine } from './engine';

serve(createSqlEngine());
