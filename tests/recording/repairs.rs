//! Gaps, repeats and uneven times are mended, and said to be.

use super::*;

#[test]
fn missing_rows_and_values_are_filled_in() {
    let read = series("Time,rps\n09:59,\n10:00,10\n10:03,40\n10:04,null\n10:05,0\n10:06,7\n10:07,NaN", &[]);
    assert_eq!(read.values, [10.0, 20.0, 30.0, 40.0, 20.0, 0.0, 7.0]);
    assert_eq!(read.gaps, [(1, 3), (4, 5)]);
    assert_says(&read.notes, "from 10:00 to 10:06");
    assert_says(&read.notes, "2 rows at the start or the end have no value");
    assert_says(&read.notes, "3 values were missing");
    assert_says(&read.notes, "The longest gap is 120 s.");
    for null in ["", "NULL", "N/A", "-", "undefined", "No data"] {
        assert_eq!(series(&minutes("rps", &["2", null, "4"]), &[]).values, [2.0, 3.0, 4.0]);
    }
}

#[test]
fn gaps_do_not_lengthen_the_interval() {
    let read = series("10:00,60\n10:02,180\n10:04,300\n10:05,60", &[("unit", "interval")]);
    assert_eq!((read.step, read.values), (60.0, vec![1.0, 2.0, 3.0, 4.0, 5.0, 1.0]));
}

#[test]
fn a_copied_row_counts_once_and_rows_are_sorted() {
    let read = series("t,rps\n1798192860,2\n1798192800,1\n1798192920,3\n1798192860,2", &[]);
    assert_eq!(read.values, [1.0, 2.0, 3.0]);
    assert_says(&read.notes, "were sorted");
    assert_says(&read.notes, "One row repeats");
}

#[test]
fn late_scrapes_keep_their_step() {
    let read = series("t,rps\n10:00:00.2,1\n10:01:01,2\n10:01:59,3\n10:03:00.5,4", &[]);
    assert_eq!((read.step, read.values, read.gaps), (60.0, vec![1.0, 2.0, 3.0, 4.0], vec![]));
}

#[test]
fn uneven_rows_move_to_the_nearest_step() {
    let read = series("t,rps\n10:00,1\n10:05,2\n10:10,3\n10:12,5\n10:15,6\n10:20,7", &[]);
    assert_eq!((read.step, read.values), (300.0, vec![1.0, 2.0, 4.0, 6.0, 7.0]));
    assert_says(&read.notes, "unevenly spaced, first on line 5 (10:12)");
}

#[test]
fn midnight_is_noted() {
    assert_says(&series("t,rps\n23:59,1\n00:00,2", &[]).notes, "pass midnight on line 3 (00:00)");
}
