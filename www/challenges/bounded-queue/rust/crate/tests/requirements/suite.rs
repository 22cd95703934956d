use bounded_queue as submission;

type Contract = challenge::own::QueueContract;

requirements!(length, age, health, retry_after, once, serve);
