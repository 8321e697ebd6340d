export { NotFound as default } from '@/domain/not-found';
