/// Gives a view those methods of the game behind it that tell nothing of the future.
macro_rules! forward_to {
    ($game:ident: $($method:ident($($argument:ident: $type:ty)?) -> $result:ty;)+) => {$(
        #[doc = concat!("See [`", stringify!($game), "::", stringify!($method), "`].")]
        #[inline(always)]
        pub fn $method(self $(, $argument: $type)?) -> $result {
            self.0.$method($($argument)?)
        }
    )+};
}
