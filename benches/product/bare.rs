//! The least that a macroquad program can be. The game's start-up, rest and memory are held against it.

use macroquad::prelude::*;

fn conf() -> Conf {
    Conf { window_width: 1280, window_height: 720, ..Conf::default() }
}

#[macroquad::main(conf)]
async fn main() {
    loop {
        clear_background(DARKBLUE);
        draw_circle(640.0, 360.0, 100.0, GOLD);
        next_frame().await;
    }
}
