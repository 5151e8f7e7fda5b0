//! Builds and writes JSON objects whose parts are made only as they are written.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

/// Writes an object on one line.
pub fn write_line(mut out: impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut out, object)?;
    writeln!(out)
}

/// An object with fixed keys. `..other` stands for the keys of another, and a key with a `?` is left
/// out if its value is `None`. The values are evaluated at once; wrap long ones in [`List`].
macro_rules! object {
    (@keys) => { () };
    (@keys ..$other:expr $(, $($rest:tt)*)?) => {
        ($other.0, object!(@keys $($($rest)*)?))
    };
    (@keys $key:literal?: $value:expr $(, $($rest:tt)*)?) => {
        ($value.map(|it| $crate::output::json::object::Key($key, it)), object!(@keys $($($rest)*)?))
    };
    (@keys $key:literal: $value:expr $(, $($rest:tt)*)?) => {
        ($crate::output::json::object::Key($key, $value), object!(@keys $($($rest)*)?))
    };
    ($($keys:tt)*) => { $crate::output::json::object::Object(object!(@keys $($keys)*)) };
}
pub(super) use object;

pub struct Object<K>(pub K);

pub struct Key<V>(pub &'static str, pub V);

pub trait Keys {
    fn write<M: serde::ser::SerializeMap>(&self, map: &mut M) -> Result<(), M::Error>;
}

impl Keys for () {
    fn write<M: serde::ser::SerializeMap>(&self, _: &mut M) -> Result<(), M::Error> {
        Ok(())
    }
}

impl<V: Serialize> Keys for Key<V> {
    fn write<M: serde::ser::SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        map.serialize_entry(self.0, &self.1)
    }
}

impl<K: Keys> Keys for Option<K> {
    fn write<M: serde::ser::SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        self.as_ref().map_or(Ok(()), |keys| keys.write(map))
    }
}

impl<A: Keys, B: Keys> Keys for (A, B) {
    fn write<M: serde::ser::SerializeMap>(&self, map: &mut M) -> Result<(), M::Error> {
        self.0.write(map).and_then(|()| self.1.write(map))
    }
}

impl<K: Keys> Serialize for Object<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.0.write(&mut map)?;
        serde::ser::SerializeMap::end(map)
    }
}

/// A list whose items are made as they are written.
pub struct List<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// An object whose keys come from the input.
pub struct Table<I>(pub I);

impl<K: Serialize, V: Serialize, I: Iterator<Item = (K, V)> + Clone> Serialize for Table<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}
