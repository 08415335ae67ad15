//! The steps of a proof as beats. Counting takes one beat, and an overlap two.

use language::{Language, Phrase, Translated, phrases};

use super::beat::{AT_LEAST, AT_MOST, EXACTLY};
use super::{Beat, Mark};
use crate::CellId;
use crate::solver::{Chain, Clue, Pattern, Position, Rule, Step, Supposition};

phrases! {
    OTHERS_SAFE: "its other {0|cell is|cells are} safe", "나머지 {0}칸은 안전합니다";
    FLAG_IS_WRONG: "this flag is wrong", "이 깃발은 틀렸습니다";
    MINES: "{0#} {0|mine|mines}", "지뢰 {0}개";
    MORE_MINES: "{0#} more {0|mine|mines}", "남은 지뢰 {0}개";
    PATTERN: "Known as {0}.", "이것을 {0} 패턴이라고 합니다.";

    EMPTY: "This empty cell touches no mine, so {0}.", "이 빈칸에는 지뢰가 닿지 않으니 {0}.";
    HAS_ITS_MINE: "This [1] already has its mine, so {0}.", "이 [1]의 지뢰는 이미 찾았으니 {0}.";
    HAS_ITS_MINES: "This [{0}] already has its {0#} mines, so {1}.", "이 [{0}]의 지뢰는 모두 찾았으니 {1}.";
    ONLY_COVERED:
        "This [{0}] touches only {0#} covered {0|cell|cells}, so {0|that is a mine|they are all mines}.",
        "이 [{0}]에 닿은 닫힌 칸은 {0}개뿐이니, 그곳이 지뢰입니다.";
    ONLY_LEFT:
        "Without the safe ones, this [{0}] touches only {0#} {0|cell|cells}, so {0|that is a mine|all are mines}.",
        "안전한 칸을 빼면 이 [{0}]에는 {0}칸만 남으니, 그곳이 지뢰입니다.";
    EACH_FILLED:
        "Each of these numbers has only just enough cells, so those cells are mines.",
        "이 숫자들은 닿은 칸이 딱 지뢰 수만큼이니, 그 칸들은 지뢰입니다.";

    MUST_HOLD:
        "This [{0}] needs {1}, somewhere in these {2#} cells.",
        "이 [{0}]의 {1}는 이 {2}칸 안에 있습니다.";
    HOLD_AT_LEAST:
        "This [{0}] needs {1} from {2#} cells, so these {3#} hold at least {4#}.",
        "이 [{0}]의 {1}는 {2}칸 안에 있으니, 이 {3}칸에 적어도 {4}개가 있습니다.";
    THAT_FILLS: "That fills this [{0}], so {1}.", "그것으로 이 [{0}]도 다 차니, {1}.";
    ALLOWS: "This [{0}] allows only {1} in these {2#} cells.", "이 {2}칸에는 이 [{0}]의 {1}까지만 들어갑니다.";
    SPILLS:
        "This [{0}] needs {1}, so its other {2|cell is a mine|cells are mines}.",
        "이 [{0}]에는 {1}가 필요하니, 나머지 {2}칸은 지뢰입니다.";

    FOUND:
        "Of the {0} {0|mine|mines}, {1} {1|is|are} known. That leaves {2}.",
        "지뢰 {0}개 중 이 {1}개는 찾았습니다. 남은 것은 {2}개입니다.";
    NONE_FOUND: "The whole board has only {0} {0|mine|mines}.", "판 전체의 지뢰는 {0}개뿐입니다.";
    THIS_TAKES: "This [{0}] needs {1}, in these cells.", "이 [{0}]의 {1}는 이 칸들 안에 있습니다.";
    THESE_TAKE:
        "These numbers need {0} {0|mine|mines} between them, in these cells.",
        "이 숫자들의 지뢰 {0}개는 이 칸들 안에 있습니다.";
    USED_UP:
        "No mine is left for {0|this cell|these cells}, so {0|it is|they are} safe.",
        "남는 지뢰가 없으니 이 {0}칸은 안전합니다.";
    USED_UP_FLAG: "No mine is left for this cell, so its flag is wrong.", "남는 지뢰가 없으니 이 깃발은 틀렸습니다.";
    FILLS_UP:
        "That leaves {0} {0|mine|mines} for {0} {0|cell|cells}, so {0|it is a mine|all are mines}.",
        "지뢰 {0}개에 남은 칸도 {0}개이니 모두 지뢰입니다.";

    IF_MINE: "What if this cell were a mine?", "이 칸이 지뢰라면 어떻게 될까요?";
    IF_SAFE: "What if this cell were safe?", "이 칸이 안전하다면 어떻게 될까요?";
    THEN_MINES:
        "Then this [{0}] would need {1|a mine in this cell|mines in these cells}.",
        "그러면 이 [{0}] 때문에 이 {1}칸은 지뢰여야 합니다.";
    THEN_SAFE:
        "Then this [{0}] would be full, and {1|this cell|these cells} safe.",
        "그러면 이 [{0}]의 지뢰가 다 차서 이 {1}칸은 안전합니다.";
    TOO_MANY: "But then this [{0}] would touch too many mines.", "그러면 이 [{0}]에 닿는 지뢰가 너무 많아집니다.";
    TOO_FEW: "But then this [{0}] could not get enough mines.", "그러면 이 [{0}]에 닿는 지뢰가 모자랍니다.";
    NO_WAY:
        "Then these numbers could not all be right, wherever the other mines lay.",
        "그러면 나머지 지뢰가 어디 있어도 이 숫자들이 다 맞을 수 없습니다.";
    NO_WAY_WITH_COUNT:
        "Then these numbers could not all be right with exactly {0} {0|mine|mines} left.",
        "그러면 남은 지뢰 {0}개로는 이 숫자들을 다 맞출 수 없습니다.";
    SO_SAFE: "That cannot be, so this cell is safe.", "그럴 수는 없으니 이 칸은 안전합니다.";
    SO_WRONG: "That cannot be, so this flag is wrong.", "그럴 수는 없으니 이 깃발은 틀렸습니다.";
    SO_MINE: "That cannot be, so this cell is a mine.", "그럴 수는 없으니 이 칸은 지뢰입니다.";
}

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
                hungry,
                sated,
                ref own,
            } => self.overlap(hungry, sated, own.len()),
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
    fn overlap(&self, hungry: Clue, sated: Clue, own: usize) -> Vec<Beat> {
        let (step, shared) = (self.step, self.step.shared.len());
        let mut beats = Vec::new();
        let mut add = |clue: Clue, label: &Phrase, beat: Beat| {
            beats.push(
                self.about(beat, &[clue.cell])
                    .counting(&step.shared, label, sated.needs),
            );
        };
        if !step.mines.is_empty() {
            let bound =
                |lang: Language| lang.fill(ALLOWS, &[&sated.shows, &needs(lang, sated), &shared]);
            let spill =
                |lang: Language| lang.fill(SPILLS, &[&hungry.shows, &needs(lang, hungry), &own]);
            add(sated, AT_MOST, Beat::new(Translated::new(bound)));
            add(
                hungry,
                AT_MOST,
                Beat::new(Translated::new(spill)).marking(&step.mines, Mark::Mine),
            );
        }
        if !step.safe.is_empty() {
            let bound = |lang: Language| match own {
                0 => lang.fill(MUST_HOLD, &[&hungry.shows, &needs(lang, hungry), &shared]),
                _ => lang.fill(
                    HOLD_AT_LEAST,
                    &[
                        &hungry.shows,
                        &needs(lang, hungry),
                        &(own + shared),
                        &shared,
                        &sated.needs,
                    ],
                ),
            };
            let fill = |lang: Language| lang.fill(THAT_FILLS, &[&sated.shows, &self.so_safe(lang)]);
            let label = if own == 0 { EXACTLY } else { AT_LEAST };
            add(hungry, label, Beat::new(Translated::new(bound)));
            add(
                sated,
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
