//! The README and the manual, held to the product.
//!
//! A `sqlog` block is a legal log, a `sqlog illegal` block an illegal one, and a `sqmap` block a map. A
//! `console` block is run: `$ ` starts a command, `> ` continues it, and the rest is its output, in which
//! `…` stands for anything.

use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use engine::Status;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SEPARATOR: &str = "-- next command --\n";

fn pages() -> Vec<(PathBuf, String)> {
    fn files(folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
    }
    let all = files(&Path::new(ROOT).join("docs")).into_iter().chain([Path::new(ROOT).join("README.md")]);
    let markdown = all.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    markdown.map(|path| (path.clone(), fs::read_to_string(path).unwrap().replace("\r\n", "\n"))).collect()
}

fn blocks<'a>(page: &'a str, kind: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(kind)?.strip_prefix('\n'))
}

#[test]
fn its_logs_and_maps_are_what_they_say() {
    let mut judged = 0;
    for (path, page) in pages() {
        for (kind, status) in [("sqlog", Status::Legal), ("sqlog illegal", Status::Illegal)] {
            for verdict in blocks(&page, kind).map(engine::adjudicate) {
                assert_eq!(verdict.status, status, "{path:?}: {:?}", verdict.faults);
                judged += 1;
            }
        }
        blocks(&page, "sqmap").for_each(|map| assert_eq!(engine::Map::parse(map).err(), None, "{path:?}"));
    }
    assert!(judged > 0);
}

#[test]
fn its_links_lead_somewhere() {
    let anchor = |heading: &str| -> String {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&c| c.is_alphanumeric() || c == '-').collect()
    };
    let mut broken = Vec::new();
    for (path, page) in pages() {
        let prose: String = page.split("```").step_by(2).collect();
        for link in prose
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next())
            .filter(|link| !link.contains("://"))
        {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = || {
                fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            if !target.exists() || !heading.is_empty() && !has_heading() {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
#[ignore = "needs bash, curl and jq; .ci/run runs it"]
fn its_commands_print_what_it_shows() {
    let mut wrong = Vec::new();
    for (path, page) in pages() {
        let session = session(&page);
        let printed = run(&session);
        let outputs = printed.split(SEPARATOR).chain(std::iter::repeat("(the shell had stopped)"));
        for ((command, shown), printed) in session.iter().zip(outputs) {
            if !fits(printed, shown) {
                wrong.push(format!("{}\n$ {command}\nshows:\n{shown}prints:\n{printed}", path.display()));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Each command of a page, with the output that the page shows.
fn session(page: &str) -> Vec<(String, String)> {
    let mut session: Vec<(String, String)> = Vec::new();
    for line in blocks(page, "console").flat_map(str::lines) {
        match (line.split_at_checked(2), session.last_mut()) {
            (Some(("$ ", command)), _) => session.push((command.to_owned(), String::new())),
            (Some(("> ", more)), Some((command, shown))) if shown.is_empty() => command.extend(["\n", more]),
            (_, last) => last.unwrap().1.extend([line, "\n"]),
        }
    }
    session
}

/// Runs the commands in one shell, in an empty folder, with a free port in place of 8080.
fn run(session: &[(String, String)]) -> String {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let mut script =
        format!("exec 2>&1; trap 'kill $(jobs -p) 2> /dev/null' EXIT; cp -r '{ROOT}/examples' .\n");
    for (command, _) in session {
        let ready =
            format!("curl -s --retry 100 --retry-delay 1 --retry-connrefused {address}/healthz > /dev/null");
        let command = command.replace("localhost:8080", &address);
        let command = command
            .strip_suffix('&')
            .map_or(command.clone(), |server| format!("{server} &> server.log &\n{ready}"));
        script += &format!("{command}\necho -n '{SEPARATOR}'\n");
    }
    let binaries = Path::new(env!("CARGO_BIN_EXE_starquest")).parent().unwrap();
    let (folder, mut shell) = (tempfile::tempdir().unwrap(), Command::new("bash"));
    shell.args(["-c", &script]).current_dir(&folder).env_clear().env("STARQUEST_LISTEN", &address);
    let output =
        shell.env("PATH", format!("{}:{}", binaries.display(), env::var("PATH").unwrap())).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn fits(printed: &str, shown: &str) -> bool {
    let trimmed = |text: &str| Vec::from_iter(text.trim_end().lines().map(str::trim_end)).join("\n");
    let (printed, shown) = (trimmed(printed), trimmed(shown));
    let Some((first, rest)) = shown.split_once('…') else { return printed == shown };
    let (middle, last) = rest.rsplit_once('…').unwrap_or(("", rest));
    let inside = printed.strip_prefix(first).and_then(|printed| printed.strip_suffix(last));
    inside
        .and_then(|inside| middle.split('…').try_fold(inside, |rest, part| Some(rest.split_once(part)?.1)))
        .is_some()
}
