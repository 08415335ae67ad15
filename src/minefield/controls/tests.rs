use minesweeper::{Config, Game, Mode};

use super::*;
use crate::library::CellSize;
use crate::minefield::Facing;

/// A board of 100 by 100 cells of 20 pixels, of which a room of 200 by 200 shows the corner.
struct Field {
    controls: Controls,
    context: Context,
}

const GRID: Bounds = Bounds {
    left: 0.0,
    top: 0.0,
    width: 2_000.0,
};
const DIG: Msg = Msg::Key {
    key: Key::Act(Intent::Dig),
    is_repeat: false,
    grid: GRID,
};

impl Field {
    fn new() -> Self {
        let board = Game::new(Config::new(100, 100, 1).unwrap(), Mode::Classic, 0)
            .board()
            .clone();
        let facing = Facing::new(board.size(), false);
        let settings = CameraSettings {
            facing,
            zoom: CellSize::Pixels(20),
            has_touch: true,
            is_framed: false,
        };
        Self {
            controls: Controls::new((200, 200)),
            context: Context {
                board,
                settings,
                flag_mode: false,
            },
        }
    }

    fn cell(&self, column: usize, row: usize) -> CellId {
        self.context.settings.facing.cell(column, row)
    }

    fn send(&mut self, msg: Msg, now: Instant) -> Vec<Command> {
        self.controls.update(msg, &self.context, now)
    }

    fn press(&mut self, point: Point, now: Instant) {
        self.send(
            Msg::FingerDown {
                id: 1,
                is_first: true,
                since: now,
                point,
                cell: GRID.cell_at(point, self.context.settings.facing).unwrap(),
            },
            now,
        );
    }
}

#[test]
fn a_tap_digs_once_whatever_follows_it() {
    let (mut field, point) = (Field::new(), (50, 30));
    field.press(point, 0);
    assert_eq!(
        field.send(Msg::FingerUp(1, point), 50),
        [Command::Play(Intent::Dig, field.cell(2, 1))]
    );
    assert_eq!(field.send(Msg::Click(field.cell(2, 1)), 51), []);
    field.press(point, 150);
    assert_eq!(field.send(Msg::FingerUp(1, point), 200), []);
}

#[test]
fn a_finger_that_scrolls_makes_no_move() {
    let mut field = Field::new();
    field.press((50, 30), 0);
    field.send(Msg::Scrolled((0, 3)), 20);
    assert_eq!(
        [
            field.send(Msg::LongPress, 350),
            field.send(Msg::FingerUp(1, (50, 30)), 400)
        ],
        [[], []]
    );
}

#[test]
fn a_key_first_brings_back_a_cursor_that_is_out_of_view() {
    let mut field = Field::new();
    field.send(Msg::Scrolled((900, 900)), 0);
    assert_eq!(field.send(DIG, 0), [Command::ScrollTo((0, 0))]);
    field.send(Msg::Scrolled((0, 0)), 0);
    assert_eq!(
        field.send(DIG, 0),
        [Command::Play(Intent::Dig, field.cell(0, 0))]
    );
}

#[test]
fn a_key_acts_under_the_mouse_whose_moves_change_nothing_on_screen() {
    let mut field = Field::new();
    let appearances = [(10, 10), (70, 90)].map(|point| {
        field.send(
            Msg::Mouse {
                phase: PointerPhase::Move,
                change: None,
                point,
                cell: None,
            },
            0,
        );
        field.controls.appearance(field.context.settings)
    });
    assert_eq!(appearances[0], appearances[1]);
    assert_eq!(
        field.send(DIG, 0),
        [Command::Play(Intent::Dig, field.cell(3, 4))]
    );
}
