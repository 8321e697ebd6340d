import type { ReactNode } from 'react';
import type { Service } from '@/content/services';
import type { Fact } from '@/content/services/pages/types';
import { scopeQuestions } from '@/content/services/scope-questions';
import { consultationLink } from '@/domain/enquiry-link';
import { testingDaysText } from '@/domain/pricing/duration-text';
import { startingPriceText } from '@/domain/pricing/price-text';
import { answerText } from '@/domain/scope/answers';
import { rateOf } from '@/domain/scope/estimate';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { FactList } from '@/ui/fact-list';

export function OfferCard({ service, facts }: { service: Service; facts: Fact[] }): ReactNode {
  const included = scopeQuestions[service.id].map((question) => ({
    label: question.label,
    value: `${answerText(question, rateOf(service.id, question).included)} included`,
  }));
  return (
    <Card>
      <div className="flex flex-wrap items-center justify-between gap-4 border-b pb-5">
        <p className="text-2xl font-semibold tracking-tight">{startingPriceText(service.id)}</p>
        <ButtonLink to={consultationLink({ service: service.formValue, purpose: 'quote' })}>
          Request a Quote
        </ButtonLink>
      </div>
      <FactList
        className="-mb-3"
        facts={[
          ...included,
          { label: 'Active testing', value: testingDaysText(service.id) },
          ...facts,
        ]}
      />
    </Card>
  );
}
