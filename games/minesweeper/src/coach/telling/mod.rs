//! The steps of a proof as beats. Counting takes one beat, and an overlap two.

mod words;

use language::{Language, Phrase, Translated};

use self::words::*;
use super::beat::{AT_LEAST, AT_MOST, EXACTLY};
use super::{Beat, Mark};
use crate::CellId;
use crate::solver::{Chain, Clue, Pattern, Position, Rule, Step, Supposition};

/// Up to this many numbers of a mine count get an outline each.
const MOST_SEPARATE_GROUPS: usize = 3;

/// What earlier steps have shown stays on the board throughout.
pub fn tell(position: &Position, flags: &[CellId], steps: &[Step]) -> Vec<Beat> {
    let mut beats = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let earlier = &steps[..index];
        for beat in (Teller {
            position,
            flags,
            step,
        })
        .beats()
        {
            let beat = beat.also_marking(
                earlier.iter().flat_map(|step| step.mines.clone()),
                Mark::EarlierMine,
            );
            beats.push(beat.also_marking(
                earlier.iter().flat_map(|step| step.safe.clone()),
                Mark::EarlierSafe,
            ));
        }
    }
    beats
}

struct Teller<'a> {
    position: &'a Position,
    flags: &'a [CellId],
    step: &'a Step,
}

impl Teller<'_> {
    fn beats(&self) -> Vec<Beat> {
        let step = self.step;
        match step.rule {
            Rule::Satisfied(clue) => vec![self.satisfied(clue)],
            Rule::Filled(clue) => vec![self.filled(clue)],
            Rule::EachFilled => {
                vec![
                    self.about(Beat::saying(EACH_FILLED, &[]), &step.numbers)
                        .marking(&step.mines, Mark::Mine),
                ]
            }
            Rule::Overlap {
                needs_more,
                needs_fewer,
                ref own,
            } => self.overlap(needs_more, needs_fewer, own.len()),
            Rule::CountUsedUp { left } => {
                let phrase = if self.wrong_flags().is_empty() {
                    USED_UP
                } else {
                    USED_UP_FLAG
                };
                self.count(
                    left,
                    left,
                    self.showing_safe(Beat::saying(phrase, &[&step.safe.len()])),
                )
            }
            Rule::CountFills { left, taken, cells } => self.count(
                left,
                taken,
                Beat::saying(FILLS_UP, &[&cells]).marking(&step.mines, Mark::Mine),
            ),
            Rule::Contradiction {
                supposed,
                chain: Some(ref chain),
                broken,
            } => self.chain(supposed, chain, broken),
            Rule::Contradiction {
                supposed,
                chain: None,
                ..
            } => self.no_way(supposed, Beat::saying(NO_WAY, &[])),
            Rule::CountContradiction { supposed, left } => {
                let mut beats = self.no_way(supposed, Beat::saying(NO_WAY_WITH_COUNT, &[&left]));
                beats.insert(0, self.mines_found(left));
                beats
            }
        }
    }

    fn satisfied(&self, clue: Clue) -> Beat {
        let words = Translated::new(|lang| match clue.shows {
            0 => lang.fill(EMPTY, &[&self.so_safe(lang)]),
            1 => lang.fill(HAS_ITS_MINE, &[&self.so_safe(lang)]),
            shows => lang.fill(HAS_ITS_MINES, &[&shows, &self.so_safe(lang)]),
        });
        let beat = self.showing_safe(self.about(Beat::new(words), &[clue.cell]));
        if clue.shows == 0 {
            beat
        } else {
            beat.counting(&self.step.known_mines, EXACTLY, clue.shows)
        }
    }

    fn filled(&self, clue: Clue) -> Beat {
        let phrase = if self.step.known_safe.is_empty() {
            ONLY_COVERED
        } else {
            ONLY_LEFT
        };
        let all_mines = [&self.step.known_mines[..], &self.step.mines].concat();
        let beat = self.about(Beat::saying(phrase, &[&clue.shows]), &[clue.cell]);
        beat.marking(&self.step.mines, Mark::Mine)
            .counting(&all_mines, EXACTLY, clue.shows)
    }

    /// One number sets a bound on the cells that the two share, and then the other number decides
    /// its own cells.
    fn overlap(&self, needs_more: Clue, needs_fewer: Clue, own: usize) -> Vec<Beat> {
        let (step, shared) = (self.step, self.step.shared.len());
        let mut beats = Vec::new();
        let mut add = |clue: Clue, label: &Phrase, beat: Beat| {
            beats.push(self.about(beat, &[clue.cell]).counting(
                &step.shared,
                label,
                needs_fewer.needs,
            ));
        };
        if !step.mines.is_empty() {
            let bound = |lang: Language| {
                lang.fill(
                    ALLOWS,
                    &[&needs_fewer.shows, &needs(lang, needs_fewer), &shared],
                )
            };
            let spill = |lang: Language| {
                lang.fill(SPILLS, &[&needs_more.shows, &needs(lang, needs_more), &own])
            };
            add(needs_fewer, AT_MOST, Beat::new(Translated::new(bound)));
            add(
                needs_more,
                AT_MOST,
                Beat::new(Translated::new(spill)).marking(&step.mines, Mark::Mine),
            );
        }
        if !step.safe.is_empty() {
            let bound = |lang: Language| match own {
                0 => lang.fill(
                    MUST_HOLD,
                    &[&needs_more.shows, &needs(lang, needs_more), &shared],
                ),
                _ => lang.fill(
                    HOLD_AT_LEAST,
                    &[
                        &needs_more.shows,
                        &needs(lang, needs_more),
                        &(own + shared),
                        &shared,
                        &needs_fewer.needs,
                    ],
                ),
            };
            let fill =
                |lang: Language| lang.fill(THAT_FILLS, &[&needs_fewer.shows, &self.so_safe(lang)]);
            let label = if own == 0 { EXACTLY } else { AT_LEAST };
            add(needs_more, label, Beat::new(Translated::new(bound)));
            add(
                needs_fewer,
                label,
                self.showing_safe(Beat::new(Translated::new(fill))),
            );
        }
        if let Some(last) = beats.last_mut() {
            last.aside = step
                .name
                .map(|pattern| Translated::of(PATTERN, &[&digits(pattern)]));
        }
        beats
    }

    /// The mines that are known, then the `taken` of those `left` that the step's numbers need,
    /// then the `rest`.
    fn count(&self, left: usize, taken: usize, rest: Beat) -> Vec<Beat> {
        let step = self.step;
        let outlined = |beat: Beat| match step.numbers.len() {
            0 => beat,
            1..=MOST_SEPARATE_GROUPS => step.numbers.iter().fold(beat, |beat, &number| {
                let cells: Vec<_> = self
                    .position
                    .covered_around(number)
                    .filter(|cell| step.shared.contains(cell))
                    .collect();
                beat.counting(&cells, EXACTLY, self.clue(number).needs)
            }),
            _ => beat.counting(&step.shared, EXACTLY, taken),
        };
        let words = Translated::new(|lang| match step.numbers[..] {
            [number] => lang.fill(
                THIS_TAKES,
                &[&self.clue(number).shows, &needs(lang, self.clue(number))],
            ),
            _ => lang.fill(THESE_TAKE, &[&taken]),
        });
        let mut beats = vec![self.mines_found(left)];
        if !step.numbers.is_empty() {
            beats.push(outlined(self.about(Beat::new(words), &step.numbers)));
        }
        beats.push(self.with_all_known(outlined(rest)));
        beats
    }

    /// The counter above the board counts only flags, so this shows where its figure and ours part.
    fn mines_found(&self, left: usize) -> Beat {
        let (total, known) = (self.position.mines(), self.step.known_mines.len());
        let beat = if known == 0 {
            Beat::saying(NONE_FOUND, &[&total])
        } else {
            Beat::saying(FOUND, &[&total, &known, &left])
        };
        self.with_all_known(beat)
    }

    fn chain(&self, supposed: Supposition, chain: &Chain, broken: Clue) -> Vec<Beat> {
        let mut so_far = vec![(supposed.cell, supposed.is_mine)];
        let mut beats = vec![what_if(supposed)];
        for links in chain.forced.chunk_by(|a, b| a.by == b.by) {
            let (number, cells) = (
                links[0].by,
                links.iter().map(|link| link.cell).collect::<Vec<_>>(),
            );
            so_far.extend(links.iter().map(|link| (link.cell, link.is_mine)));
            let phrase = if links[0].is_mine {
                THEN_MINES
            } else {
                THEN_SAFE
            };
            let beat = Beat::saying(phrase, &[&self.clue(number).shows, &cells.len()]);
            beats.push(
                self.about(supposing(beat, &so_far), &[number])
                    .outlining(&cells, None),
            );
        }
        let beat = Beat::saying(
            if chain.too_many { TOO_MANY } else { TOO_FEW },
            &[&broken.shows],
        );
        beats.push(self.about(supposing(beat, &so_far), &[broken.cell]));
        beats.push(self.opposite(supposed));
        beats
    }

    /// Where the numbers fail only together, and no chain leads from one to the next.
    fn no_way(&self, supposed: Supposition, failure: Beat) -> Vec<Beat> {
        let failure = self.about(
            supposing(failure, &[(supposed.cell, supposed.is_mine)]),
            &self.step.numbers,
        );
        vec![
            what_if(supposed),
            self.with_all_known(failure),
            self.opposite(supposed),
        ]
    }

    fn opposite(&self, supposed: Supposition) -> Beat {
        if !supposed.is_mine {
            return Beat::saying(SO_MINE, &[]).marking(&self.step.mines, Mark::Mine);
        }
        self.showing_safe(Beat::saying(
            if self.wrong_flags().is_empty() {
                SO_SAFE
            } else {
                SO_WRONG
            },
            &[],
        ))
    }

    /// Marks `numbers` and their covered cells, with what is known of those.
    fn about(&self, beat: Beat, numbers: &[CellId]) -> Beat {
        let size = self.position.size();
        let is_touched = |cell: &CellId| {
            numbers
                .iter()
                .any(|&number| size.distance(number, *cell) == 1)
        };
        beat.also_marking(
            self.step.known_mines.iter().copied().filter(is_touched),
            Mark::KnownMine,
        )
        .also_marking(
            self.step.known_safe.iter().copied().filter(is_touched),
            Mark::KnownSafe,
        )
        .about(numbers, self.position)
    }

    fn with_all_known(&self, beat: Beat) -> Beat {
        beat.also_marking(self.step.known_mines.clone(), Mark::KnownMine)
            .also_marking(self.step.known_safe.clone(), Mark::KnownSafe)
    }

    fn showing_safe(&self, beat: Beat) -> Beat {
        beat.marking(&self.step.safe, Mark::Safe)
            .marking(&self.wrong_flags(), Mark::WrongFlag)
    }

    fn wrong_flags(&self) -> Vec<CellId> {
        self.step
            .safe
            .iter()
            .copied()
            .filter(|cell| self.flags.contains(cell))
            .collect()
    }

    fn so_safe(&self, lang: Language) -> String {
        if self.wrong_flags().is_empty() {
            lang.fill(OTHERS_SAFE, &[&self.step.safe.len()])
        } else {
            lang.say(FLAG_IS_WRONG).into()
        }
    }

    fn clue(&self, cell: CellId) -> Clue {
        let shows = self.position.number(cell).unwrap_or(0);
        let known = self
            .position
            .covered_around(cell)
            .filter(|other| self.step.known_mines.contains(other))
            .count();
        Clue {
            cell,
            shows,
            needs: shows.saturating_sub(known as u8),
        }
    }
}

/// Such as "two mines", or "one more mine" for a number that touches known ones.
fn needs(lang: Language, clue: Clue) -> String {
    lang.fill(
        if clue.needs == clue.shows {
            MINES
        } else {
            MORE_MINES
        },
        &[&clue.needs],
    )
}

fn what_if(Supposition { cell, is_mine }: Supposition) -> Beat {
    supposing(
        Beat::saying(if is_mine { IF_MINE } else { IF_SAFE }, &[]),
        &[(cell, is_mine)],
    )
    .outlining(&[cell], None)
}

fn supposing(mut beat: Beat, cells: &[(CellId, bool)]) -> Beat {
    for &(cell, is_mine) in cells {
        beat = beat.marking(&[cell], if is_mine { Mark::IfMine } else { Mark::IfSafe });
    }
    beat
}

fn digits(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::OneOne => "1-1",
        Pattern::OneTwo => "1-2",
        Pattern::OneTwoOne => "1-2-1",
        Pattern::OneTwoTwoOne => "1-2-2-1",
    }
}
