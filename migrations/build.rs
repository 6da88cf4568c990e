fn main() {
    // `embed_migrations!` cannot tell cargo about a new folder.
    println!("cargo::rerun-if-changed=sqlite");
    println!("cargo::rerun-if-changed=postgres");
}
