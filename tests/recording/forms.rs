//! One series, written in every way.

use super::*;

const VALUES: [f64; 3] = [1200.0, 950.5, 30.0];

/// Three times a minute apart. 1798192800 is 20,812 days and 10 hours after 1970 began.
const TIMES: &[[&str; 3]] = &[
    ["2026-12-25T10:00:00Z", "2026-12-25T10:01:00Z", "2026-12-25T10:02:00Z"],
    ["2026-12-25T10:00:00.000+00:00", "2026-12-25T07:01:00-0300", "2026-12-25T15:32+05:30"],
    ["2026-12-25 10:00:00 UTC", "1798192860", "2026-12-25 11:02:00 +0100 CET"],
    ["2026-12-31 23:59:00", "2027-01-01", "2027-01-01 00:01"],
    ["2026/12/25 10:00:00", "2026/12/25 10:01:00", "2026/12/25 10:02:00"],
    ["30/11/2026 23:59", "01/12/2026 00:00", "01/12/2026 00:01"],
    ["11/30/26 11:59 PM", "12/1/26 12:00 AM", "12/1/26 12:01 AM"],
    ["12/25/2026, 11:59:00\u{202f}AM", "12/25/2026, 12:00:00\u{202f}PM", "12/25/2026, 12:01:00\u{202f}PM"],
    ["28.02.2028 23:59", "29.02.2028 00:00", "29.02.2028 00:01"],
    ["Dec 25, 2026 10:00", "25-dez-2026 10:01", "25 December 2026 10:02"],
    ["9:59", "10:00", "10:01:00"],
    ["23:59", "00:00", "00:01"],
    ["1798192800", "1798192860.0", "1798192920"],
    ["1798192800000", "1798192860000", "1798192920000"],
    ["1798192800000000000", "1798192860000000000", "1798192920000000000"],
];

const NUMBERS: &[(&str, [&str; 3])] = &[
    ("rps", ["1200", "950.5", "30"]),
    ("Requests/s", ["1200", "950,5", "30"]),
    ("Requests per second", ["1,200", "950.5", "30"]),
    ("Requisições por segundo", ["1.200", "950,5", "30"]),
    ("RequestsPerSecond", ["1,200.00", "950.50", "30.00"]),
    ("api (req/sec)", ["1\u{a0}200,0", "950,5", "30"]),
    ("QPS", ["1'200", "9.505E+2", "3e1"]),
    ("Value", ["1.2K req/s", "950.5 req/s", "30 req/s"]),
    ("Value", ["1,2 kops/s", "57030 req/m", "0,00003 Mil ops/s"]),
    ("requests_per_minute", ["72000", "57030", "1.8K"]),
    ("Requests per interval", ["72000", "57030", "1800"]),
    ("Requests per 5 min", ["360000", "285150", "9000"]),
    ("Requests/s (thousands)", ["1.2", "0.9505", "0.03"]),
];

#[track_caller]
fn assert_same(text: &str, answers: Given) {
    let read = series(text, answers);
    assert_eq!((read.step, &read.values[..], read.gaps), (60.0, &VALUES[..], vec![]), "{text}");
}

#[test]
fn every_time_with_every_number_separator_and_order() {
    for (times, (header, numbers)) in TIMES.iter().flat_map(|times| NUMBERS.iter().map(move |n| (times, n))) {
        for separator in [",", ";", "\t"] {
            let quote =
                |cell: &str| if cell.contains(separator) { format!("\"{cell}\"") } else { cell.into() };
            let mut rows = [0, 1, 2].map(|row| [times[row], numbers[row]].map(quote).join(separator));
            for _ in 0..2 {
                assert_same(&format!("Time{separator}{header}\n{}", rows.join("\n")), &[]);
                rows.reverse();
            }
        }
    }
}

#[test]
fn whatever_surrounds_the_rows() {
    for text in [
        "\u{feff}\"Time\",\"rps\"\r\n\"10:00\",\"1200\"\r\n\"10:01\",\"950.5\"\r\n\"10:02\",\"30\"\r\n",
        "Time,rps\r10:00,1200\r10:01,950.5\r10:02,30",
        "\u{feff}sep=;\r\nTime;rps\r\n10:00;1200\r\n10:01;950,5\r\n10:02;30\r\n",
        "\"sep=|\"\nTime|rps\n10:00|1200\n10:01|950.5\n10:02|30",
        "\n\nCheckout, by minute; draft\n\nTime;rps\n\n10:00;1200\n;\n \n10:01;950,5\n10:02;30\n;\n",
        "2026 traffic,\nExported,2026-12-26 08:00\nTime,rps\n10:00,1200\n10:01,950.5\n10:02,30",
        ",Time , rps ,\n, 10:00 , 1200 ,\n,10:01, \"950.5\",\n,10:02,30,",
        "rps,host,p99,when\n1200,a,12 ms,10:00\n950.5,\"b\nc\",9 ms,10:01\n30,a,8 ms,10:02",
        "Data;Hora;req/s\n30/11/2026;23:59;1200\n01/12/2026;00:00;950,5\n01/12/2026;00:01;30",
        "10:00\t1200 rps\n10:01\t950.5\n10:02\t30",
    ] {
        assert_same(text, &[]);
    }
}

#[test]
fn with_no_header_the_first_row_is_data() {
    assert_same("1798192800,1200\n1798192860,950.5\n1798192920,30", &[("unit", "second")]);
}

#[test]
fn a_header_may_be_a_number() {
    assert_same(&minutes("200", &["1200", "950.5", "30"]), &[("unit", "second")]);
}

#[test]
fn cloudwatch_sums_under_their_metadata() {
    let text = "Id,m1\nStatusCode,Complete\nMessages,\nFull label,AWS/ApplicationELB RequestCount\nPeriod,60\n\
        Label,RequestCount\n2026/12/25 10:02:00,1800\n2026/12/25 10:01:00,57030\n2026/12/25 10:00:00,72000\n";
    assert_same(text, &[("unit", "interval")]);
    assert_eq!(
        series(text, &[("unit", "interval")]).notes,
        "Read as 3 values, one every 60 s, from 2026/12/25 10:00:00 to 2026/12/25 10:02:00.\n\
        The data starts on line 7. What is above it was taken as a title or a header.\n\
        The newest row came first, so the order was reversed."
    );
}

#[test]
fn the_manuals_example() {
    let text = include_str!("../../docs/recordings.md").split("```").nth(1).unwrap();
    assert_eq!(series(text.trim_start_matches("csv"), &[]).values, [1200.0, 950.0, 1000.0, 1050.0]);
}
