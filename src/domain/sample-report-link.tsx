import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '@/content/paths';
import { site } from '@/content/site';

interface SampleReportLinkProps {
  className?: string;
  children?: ReactNode;
}

/** Opens the owner's PDF where one is set, and the built-in report otherwise. */
export function SampleReportLink({
  className,
  children = 'View Report Sample',
}: SampleReportLinkProps): ReactNode {
  return (
    <Link
      to={site.sampleReportUrl ?? paths.sampleReport}
      target="_blank"
      rel="noopener"
      className={className}
    >
      {children} <span className="sr-only">(opens in a new tab)</span>
      <ArrowUpRight className="inline" />
    </Link>
  );
}
