use token_bucket as submission;

type Contract = challenge::own::BucketContract;

requirements!(burst, per_key, cap, fractions, retry_after, no_spend);
