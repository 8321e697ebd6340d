import type { ReactNode } from 'react';
import type { Service } from '@/content/services';
import { engagement, previews } from '@/content/services/engagement';
import type { ServicePage } from '@/content/services/pages/types';
import { contactLink } from '@/domain/enquiry-link';
import { SampleReportLink } from '@/domain/sample-report-link';
import { ArrowLink } from '@/ui/arrow-link';
import { CheckList } from '@/ui/check-list';
import { Section } from '@/ui/section';

function Term({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-4 py-7 first:pt-0 last:pb-0">
      <h3 className="label">{title}</h3>
      {children}
    </div>
  );
}

export function EngagementTerms({
  service,
  page,
}: {
  service: Service;
  page: ServicePage;
}): ReactNode {
  const preview = previews[page.preview];
  return (
    <Section
      layout="split"
      eyebrow="The engagement"
      title="What we do, what you get and what we need"
      lead="All of it is written into the quote, so that you can compare ours with anyone’s."
    >
      <div className="divide-y">
        <Term title="Method and standards">
          <p>{page.method}</p>
          <ul className="flex flex-wrap gap-x-6 gap-y-2 text-sm">
            {page.standards.map(({ name, url }) => (
              <li key={name}>
                <a href={url} rel="noreferrer" className="link">
                  {name}
                </a>
              </li>
            ))}
          </ul>
        </Term>
        <Term title="Deliverables">
          <CheckList items={[...engagement.deliverables, ...page.deliverables]} />
          <p>
            <SampleReportLink className="font-medium text-accent underline-offset-4 hover:underline" />
          </p>
        </Term>
        <Term title="What you provide">
          <CheckList items={[...page.clientProvides, ...engagement.clientProvides]} />
        </Term>
        <Term title="Retest">
          <p>
            {page.retest} {engagement.retestTerms}
          </p>
        </Term>
        <Term title="Before you decide">
          <p>{preview.offer}</p>
          <p>
            <ArrowLink to={contactLink({ service: service.formValue, purpose: page.preview })}>
              {preview.action}
            </ArrowLink>
          </p>
        </Term>
      </div>
    </Section>
  );
}
