//! What `cargo install --git` needs of the tree.

use std::fs;
use std::path::{Path, PathBuf};

/// As cargo searches a repository: every folder that is not hidden, in the workspace or not.
fn packages_with_binaries(folder: &Path) -> Vec<PathBuf> {
    let has_binary = fs::read_to_string(folder.join("Cargo.toml")).is_ok_and(|manifest| {
        manifest.contains("[[bin]]")
            || ["src/main.rs", "src/bin"].iter().any(|path| folder.join(path).exists())
    });
    let mut found = Vec::from_iter(has_binary.then(|| folder.to_owned()));
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type().unwrap().is_dir()
            && !name.starts_with('.')
            && name != "target"
            && name != "node_modules"
        {
            found.extend(packages_with_binaries(&entry.path()));
        }
    }
    found
}

#[test]
fn cargo_finds_one_package_to_install() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert_eq!(packages_with_binaries(root), [root]);
}
