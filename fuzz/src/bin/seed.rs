//! `seed OUT [FOLDER]...` writes each target's starting inputs to `OUT/TARGET/`.

use std::path::PathBuf;
use std::{env, fs, io};

use whydiff_fuzz::{Case, TARGETS};

fn main() -> io::Result<()> {
    let mut paths = env::args_os().skip(1).map(PathBuf::from);
    let out = paths.next().ok_or_else(|| io::Error::other("usage: seed OUT [FOLDER]..."))?;
    let mut cases = Case::all();
    cases.extend(paths.flat_map(|folder| Case::under(&folder)));
    for target in TARGETS {
        let folder = out.join(target.name);
        fs::create_dir_all(&folder)?;
        for (number, seed) in cases.iter().flat_map(target.seeds).enumerate() {
            fs::write(folder.join(format!("seed-{number}")), seed)?;
        }
    }
    Ok(())
}
