<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="bounded-queue">
<testsuite name="submissions/ana/bounded-queue.ts" tests="6" failures="4" errors="0" skipped="0" time="0">
<properties><property name="seed" value="1"/><property name="score" value="2"/></properties>
<testcase classname="submissions/ana/bounded-queue.ts" name="length" time="0">
<failure message="In a rush, this queue outgrows its bound." type="length">
Capacity 1, timeout 1,000 ms, work takes 200 ms: requests 1 and 2 at 0 ms. You kept request 2, though the queue was full.
In a rush, this queue outgrows its bound.
capacity 1, timeoutMs 1,000, serviceMs 200, retryAfterMs 1,200, made when now() was 0
  requests 1 and 2 at 0 ms
Expected: request 2 refused
Received: request 2 left waiting
Explained by no-bound: The queue takes any amount of work.
</failure>
</testcase>
<testcase classname="submissions/ana/bounded-queue.ts" name="age" time="0">
<failure message="The worker’s time goes on an answer that nobody reads." type="age">
Capacity 1, timeout 1,000 ms, work takes 200 ms: request 1 at 0 ms, next() at 1,000 ms. You handed out request 1 after a wait of 1,000 ms. Its caller would need to wait 1,200 ms.
The worker’s time goes on an answer that nobody reads.
capacity 1, timeoutMs 1,000, serviceMs 200, retryAfterMs 1,200, made when now() was 0
  request 1 at 0 ms
  next() at 1,000 ms
Expected: request 1 refused
Received: request 1 handed out too late
Explained by no-time-to-serve: The age limit is the whole timeout, which leaves no time to do the work.
</failure>
</testcase>
<testcase classname="submissions/ana/bounded-queue.ts" name="health" time="0">
<failure message="Health checks and work get in each other’s way." type="health">
Capacity 1, timeout 1,000 ms, work takes 200 ms: request 1 at 0 ms, health check 2 at 0 ms, next() at 0 ms. You handed out work while health check 2 waited.
Health checks and work get in each other’s way.
capacity 1, timeoutMs 1,000, serviceMs 200, retryAfterMs 1,200, made when now() was 0
  request 1 at 0 ms
  health check 2 at 0 ms
  next() at 0 ms
Expected: request 2 handed out
Received: request 2 left waiting
Explained by checks-wait: Health checks wait behind work.
</failure>
</testcase>
<testcase classname="submissions/ana/bounded-queue.ts" name="retry-after" time="0">
<failure message="The caller does not get the right signal to come back." type="retry-after">
Capacity 1, timeout 1,000 ms, work takes 200 ms: request 1 at 0 ms, next() at 2,000 ms. You refused request 1 with 503 and no Retry-After. With retryAfterMs 1,200, send 503, Retry-After: 2.
The caller does not get the right signal to come back.
capacity 1, timeoutMs 1,000, serviceMs 200, retryAfterMs 1,200, made when now() was 0
  request 1 at 0 ms
  next() at 2,000 ms
Expected: 503, Retry-After: 2
Received: 503 and no Retry-After
Explained by no-retry-after: A refusal has no Retry-After header.
</failure>
</testcase>
<testcase classname="submissions/ana/bounded-queue.ts" name="once" time="0">
</testcase>
<testcase classname="submissions/ana/bounded-queue.ts" name="serve" time="0">
</testcase>
</testsuite>
<testsuite name="submissions/bo/bounded-queue.ts" tests="6" failures="0" errors="0" skipped="0" time="0">
<properties><property name="seed" value="1"/><property name="score" value="6"/></properties>
<testcase classname="submissions/bo/bounded-queue.ts" name="length" time="0">
</testcase>
<testcase classname="submissions/bo/bounded-queue.ts" name="age" time="0">
</testcase>
<testcase classname="submissions/bo/bounded-queue.ts" name="health" time="0">
</testcase>
<testcase classname="submissions/bo/bounded-queue.ts" name="retry-after" time="0">
</testcase>
<testcase classname="submissions/bo/bounded-queue.ts" name="once" time="0">
</testcase>
<testcase classname="submissions/bo/bounded-queue.ts" name="serve" time="0">
</testcase>
</testsuite>
<testsuite name="submissions/cy" tests="6" failures="0" errors="6" skipped="0" time="0">
<properties><property name="seed" value="1"/><property name="score" value="0"/></properties>
<testcase classname="submissions/cy" name="length" time="0">
<error message="This folder has no bounded-queue.ts." type="error">
This folder has no bounded-queue.ts.
</error>
</testcase>
<testcase classname="submissions/cy" name="age" time="0">
<error message="This folder has no bounded-queue.ts." type="error">
This folder has no bounded-queue.ts.
</error>
</testcase>
<testcase classname="submissions/cy" name="health" time="0">
<error message="This folder has no bounded-queue.ts." type="error">
This folder has no bounded-queue.ts.
</error>
</testcase>
<testcase classname="submissions/cy" name="retry-after" time="0">
<error message="This folder has no bounded-queue.ts." type="error">
This folder has no bounded-queue.ts.
</error>
</testcase>
<testcase classname="submissions/cy" name="once" time="0">
<error message="This folder has no bounded-queue.ts." type="error">
This folder has no bounded-queue.ts.
</error>
</testcase>
<testcase classname="submissions/cy" name="serve" time="0">
<error message="This folder has no bounded-queue.ts." type="error">
This folder has no bounded-queue.ts.
</error>
</testcase>
</testsuite>
</testsuites>
