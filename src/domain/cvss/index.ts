export { cvssMetrics, type MetricKey } from './metrics';
export { baseScore, severityOf, type Severity } from './score';
export { formatVector, parseVector } from './vector';
