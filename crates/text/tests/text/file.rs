use std::fs;
use std::io::ErrorKind;

use bestplay_text::file::{self, FileError};
use tempfile::tempdir;

#[test]
fn reading_stops_at_the_limit() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.txt");
    assert!(file::read(&path, 4).unwrap_err().is_not_found());
    file::write(&path, "ab\r\n").unwrap();
    assert_eq!(file::read(&path, 4).unwrap(), "ab\n");
    assert!(matches!(file::read(&path, 3), Err(FileError::TooLarge { .. })));
    let endless = file::read_from(std::io::repeat(b'a'), "input".as_ref(), 1 << 20);
    assert_eq!(endless.unwrap_err().to_string(), "input is larger than the limit of 1 MiB");
}

#[test]
fn a_failed_write_leaves_only_the_old_file() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.txt");
    file::write(&path, "old").unwrap();
    let failed = file::write_with(&path, |out| {
        out.write_all(&[b'x'; 100_000])?;
        Err(ErrorKind::StorageFull.into())
    });
    assert!(failed.unwrap_err().to_string().contains("a.txt"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn checking_a_path_names_the_fault_and_creates_nothing() {
    let folder = tempdir().unwrap();
    let fault = |name| file::check_writable(&folder.path().join(name)).unwrap_err().to_string();
    assert!(fault("absent/a.txt").contains("folder does not exist"));
    assert!(fault(".").contains("it is a folder"));
    file::check_writable(&folder.path().join("a.txt")).unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn two_spellings_of_a_path_are_one_file() {
    assert!(file::is_same("absent.svg".as_ref(), "./absent.svg".as_ref()));
    assert!(file::is_same("absent.svg".as_ref(), "src/../absent.svg".as_ref()));
    assert!(!file::is_same("absent.svg".as_ref(), "absent.efg".as_ref()));
}

#[cfg(unix)]
#[test]
fn replacing_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let [plain, real, link] = ["plain", "real", "link"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&plain, "").unwrap();
    file::write(&real, "old").unwrap();
    assert_eq!(mode(&real), mode(&plain));

    fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    file::write(&link, "new").unwrap();
    assert!(link.is_symlink());
    assert_eq!((fs::read_to_string(&real).unwrap().as_str(), mode(&real)), ("new", 0o640));

    fs::set_permissions(&real, PermissionsExt::from_mode(0o440)).unwrap();
    assert!(file::write(&real, "").unwrap_err().to_string().contains("read-only"));
}

#[test]
fn the_limit_also_holds_for_the_decoded_text() {
    // A euro sign is one byte in Windows-1252 and three in UTF-8.
    let euros = |count| file::read_from(&b"\x801".repeat(count)[..], "-".as_ref(), 400);
    assert_eq!(euros(100).unwrap(), "€1".repeat(100));
    for count in 101..=200 {
        assert!(matches!(euros(count), Err(file::FileError::TooLarge { .. })), "{count}");
    }
}
