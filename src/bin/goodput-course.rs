//! Builds the course's pages and data: `goodput-course www dist/site`.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use std::path::PathBuf;
    use std::process::ExitCode;

    let folders: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [www, output] = folders.as_slice() else {
        eprintln!("usage: goodput-course SOURCE_FOLDER SITE_FOLDER");
        return ExitCode::from(2);
    };
    match goodput::course::Site::build(www).and_then(|site| site.write(output)) {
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
