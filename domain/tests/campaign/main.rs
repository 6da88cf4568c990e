//! The progression, played through its public face.

mod corrections;
mod house_rules;
mod progression;
mod season;
mod seating;
