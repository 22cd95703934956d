use goodput::sim::Seed;

#[test]
fn exponential_draws_fit_the_curve_out_into_the_tail() {
    const DRAWS: f64 = 4e6;
    // Bins of 0.1 up to 10, which is past the ziggurat's last strip, and one for the rest.
    let mut counts = [0.0; 101];
    let mut random = Seed(1).stream();
    for _ in 0..DRAWS as u32 {
        counts[((random.exponential() * 10.0) as usize).min(100)] += 1.0;
    }
    let beyond = |bin: usize| if bin > 100 { 0.0 } else { DRAWS * (bin as f64 / -10.0).exp() };
    let misfit = |(bin, count): (usize, &f64)| {
        let expected = beyond(bin) - beyond(bin + 1);
        (count - expected).powi(2) / expected
    };
    // With 100 degrees of freedom, χ² has mean 100 and standard deviation 14.1.
    let chi_squared: f64 = counts.iter().enumerate().map(misfit).sum();
    assert!((50.0..160.0).contains(&chi_squared), "{chi_squared}");
}
