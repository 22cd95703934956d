//! bare-loop SEED SECONDS PER_SECOND SERVICE_MS

use cpu_time::ProcessTime;

fn main() {
    let numbers: Vec<f64> = std::env::args().skip(1).map(|text| text.parse().expect("a number")).collect();
    let [seed, seconds, per_second, service_ms] = numbers[..] else { panic!("expected four numbers") };
    let start = ProcessTime::now();
    let latency = goodput_bench::bare_loop(seed as u32, seconds, per_second, service_ms);
    let cpu = start.elapsed().as_secs_f64();
    let (count, mean_ms) = (latency.count, latency.mean.as_millis_f64());
    println!(r#"{{"cpuSeconds": {cpu}, "count": {count}, "meanMs": {mean_ms}}}"#);
}
