//! A macro with which the views of a game and of an arena pass calls on to what they wrap.

/// Defines methods that call the method of the same name on `self.0`, whose type is `$game`.
///
/// Each line is a signature without `self`, such as `cell(point: Point) -> Cell;`. List only
/// methods that reveal nothing about the seed or the food to come.
macro_rules! forward_to {
    ($game:ident: $($method:ident($($argument:ident: $type:ty)?) -> $result:ty;)+) => {$(
        #[doc = concat!("See [`", stringify!($game), "::", stringify!($method), "`].")]
        #[inline(always)]
        pub fn $method(self $(, $argument: $type)?) -> $result {
            self.0.$method($($argument)?)
        }
    )+};
}
