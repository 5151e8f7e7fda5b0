//! `--allow`, `--warn` and `--deny`, for a command that takes no other setting of `check`.

use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::settings::Settings;

/// The flags are picked out of [`Settings`], since serde reports no unknown key of a flattened struct well.
pub struct LevelFlags(pub Settings);

const FLAGS: [&str; 3] = ["allow", "warn", "deny"];

impl Args for LevelFlags {
    fn augment_args(command: Command) -> Command {
        let all = Settings::augment_args(Command::new("check"));
        let own = all.get_arguments().filter(|flag| FLAGS.contains(&flag.get_id().as_str()));
        command.args(own.map(|flag| flag.clone().display_order(None)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for LevelFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let [allow, warn, deny] =
            FLAGS.map(|flag| matches.get_many(flag).into_iter().flatten().copied().collect());
        Ok(Self(Settings { allow, warn, deny, ..Settings::default() }))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}
