//! Builds the course's pages and data: `goodput-course www dist/site build`.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use std::path::PathBuf;
    use std::process::ExitCode;

    use goodput::course::Site;

    let folders: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let ([www, output] | [www, output, _]) = folders.as_slice() else {
        eprintln!("usage: goodput-course SOURCE_FOLDER SITE_FOLDER [PROGRAMS_FOLDER]");
        return ExitCode::from(2);
    };
    let write_programs = |()| folders.get(2).map_or(Ok(()), |folder| Site::programs(www)?.write(folder));
    match Site::build(www).and_then(|site| site.write(output)).and_then(write_programs) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

/// Cargo cannot leave a binary out for one target, and the builder needs files.
#[cfg(target_arch = "wasm32")]
fn main() {}
