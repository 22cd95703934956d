"""simpy_queue.py SEED SECONDS PER_SECOND SERVICE_MS: an M/M/1 queue as SimPy's users write it."""

import json
import random
import sys
import time
from collections.abc import Iterator

import simpy

seed, seconds, per_second, service_ms = map(float, sys.argv[1:])
random.seed(seed)
env = simpy.Environment()
worker = simpy.Resource(env)
latencies: list[float] = []


def request() -> Iterator[simpy.Event]:
    arrived = env.now
    with worker.request() as turn:
        yield turn
        yield env.timeout(random.expovariate(1000 / service_ms))
    latencies.append(env.now - arrived)


def traffic() -> Iterator[simpy.Event]:
    while True:
        yield env.timeout(random.expovariate(per_second))
        env.process(request())


start = time.process_time()
env.process(traffic())
env.run(until=seconds)
mean_ms = 1000 * sum(latencies) / len(latencies)
print(json.dumps({"cpuSeconds": time.process_time() - start, "count": len(latencies), "meanMs": mean_ms}))
