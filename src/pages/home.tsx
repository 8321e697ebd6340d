import { PageMeta } from '@/domain/page-meta';
export default function Home() { return <><PageMeta title="x" description="y" /><h1>x</h1></>; }
