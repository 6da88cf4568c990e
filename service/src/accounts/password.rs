//! Passwords, kept as argon2id hashes.

use std::sync::{Mutex, PoisonError};

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};

use crate::{Error, Result};

const MIN_LENGTH: usize = 8;
const MAX_LENGTH: usize = 256;

/// A hash takes 19 MiB and a whole core, so a crowd of sign-ins takes turns and leaves room for readers.
static HASHING: Mutex<()> = Mutex::new(());

pub(super) fn hash(field: &str, password: &str) -> Result<String> {
    if !(MIN_LENGTH..=MAX_LENGTH).contains(&password.chars().count()) {
        return Err(Error::PasswordLength { field: field.to_owned(), min: MIN_LENGTH, max: MAX_LENGTH });
    }
    let _turn = HASHING.lock().unwrap_or_else(PoisonError::into_inner);
    Ok(Argon2::default().hash_password(password.as_bytes()).map_err(Error::internal)?.to_string())
}

/// For what a stolen session must not be enough to do.
pub(super) fn require(field: &str, password: &str, stored: &str) -> Result<()> {
    if matches(password, Some(stored)) {
        Ok(())
    } else {
        Err(Error::WrongPassword { field: field.to_owned() })
    }
}

/// Takes as long with no stored hash as with one, so that time does not tell whether a name exists.
pub(super) fn matches(password: &str, stored: Option<&str>) -> bool {
    let _turn = HASHING.lock().unwrap_or_else(PoisonError::into_inner);
    match stored.and_then(|stored| PasswordHash::new(stored).ok()) {
        Some(stored) => Argon2::default().verify_password(password.as_bytes(), &stored).is_ok(),
        None => {
            std::hint::black_box(Argon2::default().hash_password(password.as_bytes()).is_ok());
            false
        }
    }
}
