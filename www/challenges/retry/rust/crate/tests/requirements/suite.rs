use retry as submission;

type Contract = challenge::own::RetryContract;

requirements!(attempts, r#final, backoff, cap, jitter, retry_after, deadline);
