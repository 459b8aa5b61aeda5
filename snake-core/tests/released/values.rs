//! Names, directions and points.

use crate::*;

pub fn names() {
    macro_rules! named {
        ($($ty:ident: $($variant:ident)+;)+) => {$(
            let (all, names): (_, &'static [&'static str]) = ([$($ty::$variant),+], $ty::NAMES);
            let name: fn($ty) -> &'static str = $ty::name;
            $(const _: &str = $ty::$variant.name();)+
            assert!(all.is_sorted() && "no such".parse::<$ty>().is_err());
            print!("{}:", stringify!($ty));
            for variant in all {
                assert_eq!(name(variant).to_uppercase().parse(), Ok(variant));
                assert_eq!(json(&variant), name(variant));
                assert_eq!(names[variant as usize], name(variant));
                print!(" {variant}={}", variant as u8);
            }
            println!();
        )+};
    }
    named! {
        BotKind: Random Greedy Cycle Solver;
        Direction: Up Right Down Left;
        End: Won Edge Wall Body;
        Growth: Immediate NextStep;
        Obstacle: Edge Wall Body;
        Reversal: Ignored Obeyed;
        Tail: Passable Solid;
        Wrap: None Horizontal Vertical Both;
    }
    says("north".parse::<Direction>().unwrap_err());
    use Cell::*;
    for cell in [Free, Food, Bonus, Head, Body, Wall, Sealed, Outside] {
        println!("cell {} {} {}", cell as u8, cell_letter(cell), json(&cell));
    }
    for stop in [Stop::Over(End::Won), Stop::Over(End::Body), Stop::MaxSteps, Stop::Hunger] {
        println!("stop {} {stop}", stop.name());
    }
}

pub fn geometry() {
    for way in Direction::ALL {
        assert_eq!(Direction::from_letter(way.letter().to_ascii_lowercase()), Some(way));
        let wraps = [Wrap::None, Wrap::Horizontal, Wrap::Vertical, Wrap::Both];
        println!(
            "{} {} {:?} {:?} {} {:?}",
            way.letter(),
            way.arrow(),
            [way.opposite(), way.turn_left(), way.turn_right()].map(letter),
            way.offset(),
            xy(Point::default().toward(way)),
            wraps.map(|wrap| wrap.lets_through(way)),
        );
    }
    let set: Directions = [Left, Up, Left].into_iter().collect();
    println!("set {:?} {:?} {} {}", at_compile_time(set), set.mask(), set.iter().len(), json(&set));
    println!("empty {:?} {}", at_compile_time(Directions::default()), Events::default().len());
    let at = Point::from((3, -4));
    println!(
        "point {at} {:?} {} {} {}",
        <(i32, i32)>::from(at),
        at.distance(p(0, 0)),
        json(&at),
        at < p(4, -9)
    );
}
