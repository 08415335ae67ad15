//! The steps of a proof in words.

use language::{Language, phrases};

use super::{Light, Slide};
use crate::CellId;
use crate::solver::{Chain, Clue, Pattern, Rule, Step, Supposition};

phrases! {
    SAFE: "the green {0|cell is|cells are} safe", "초록색 칸 {0}개는 안전합니다";
    MINES: "the red {0|cell is a mine|cells are mines}", "빨간색 칸 {0}개는 지뢰입니다";
    BOTH: "the red {0|cell is a mine|cells are mines} and the green safe", "빨간색 칸 {0}개는 지뢰이고 초록색 칸은 안전합니다";
    ALL_MINES: "all are mines, the red included", "빨간색 칸을 비롯해 모두 지뢰입니다";
    WRONG_FLAG: "the flag on green is wrong", "초록색 칸의 깃발은 틀렸습니다";
    PATTERN: "{0} pattern", "{0} 패턴";
    MINE_COUNT: "Mine count", "지뢰 수 세기";

    EMPTY: "The ringed cell is empty, so {0}.", "동그라미 친 칸은 빈칸이므로 {0}.";
    SATISFIED:
        "The ringed {0} already touches {0} known {0|mine|mines}, so {1}.",
        "동그라미 친 {0}에는 확실한 지뢰 {0}개가 이미 닿아 있으므로 {1}.";
    FILLED:
        "The ringed {0} still needs {1} {1|mine|mines} and has only {1} {1|cell|cells} left, so {2}.",
        "동그라미 친 {0}에는 지뢰 {1}개가 더 필요한데 남은 칸도 {1}개뿐이므로 {2}.";
    EACH_FILLED:
        "Each ringed number has only just enough cells for its mines, so {0}.",
        "동그라미 친 숫자마다 남은 칸이 지뢰 수와 같으므로 {0}.";
    INSIDE:
        "The ringed {0} must get {1} {1|mine|mines} from the striped cells, which is all that the boxed {2} lacks, so {3}.",
        "동그라미 친 {0}에 남은 지뢰 {1}개는 빗금 칸에 있고, 그것으로 네모 친 {2}도 다 차므로 {3}.";
    SPILLS:
        "The ringed {0} needs {1} and has room for just {2} off the stripes, so they hold the {3} that the boxed {4} still lacks, and {5}.",
        "동그라미 친 {0}에는 지뢰 {1}개가 필요한데 빗금 밖에는 {2}개만 들어가므로, 네모 친 {4}에 남은 지뢰 {3}개는 빗금 칸에 있고 {5}.";
    OVERFLOWS:
        "The ringed {0} needs {1}, but the boxed {2} allows only {3} in the striped cells, so {4}.",
        "동그라미 친 {0}에는 지뢰 {1}개가 필요한데 네모 친 {2} 때문에 빗금 칸에는 {3}개만 들어가므로 {4}.";
    ALL_KNOWN: "Every mine is known, so {0}.", "지뢰를 모두 찾았으므로 {0}.";
    USED_UP:
        "Only {0} {0|mine is|mines are} left, and the striped cells must hold {0|it|them all}, so {1}.",
        "남은 지뢰 {0}개가 모두 빗금 칸에 있어야 하므로 {1}.";
    FILLS:
        "Of the {0} {0|mine|mines} left, the ringed numbers take {1} and the rest just fill the other cells, so {2}.",
        "남은 지뢰 {0}개 중 {1}개는 동그라미 친 숫자의 것이고 나머지가 다른 칸을 모두 채우므로 {2}.";

    SUPPOSE_MINE: "Suppose that the dashed cell were a mine.", "점선 칸이 지뢰라고 해 봅시다.";
    SUPPOSE_SAFE: "Suppose that the dashed cell were safe.", "점선 칸이 안전하다고 해 봅시다.";
    THEN_MINES:
        "Then the ringed number would need a mine in its {0|last cell|last cells}.",
        "그러면 동그라미 친 숫자의 남은 칸 {0}개는 지뢰여야 합니다.";
    THEN_SAFE:
        "Then the ringed number would be full, and its other {0|cell|cells} safe.",
        "그러면 동그라미 친 숫자는 다 차서 나머지 칸 {0}개는 안전해야 합니다.";
    TOO_MANY: "But then the boxed {0} would touch too many mines, so {1}.", "그러면 네모 친 {0}에 닿는 지뢰가 너무 많아지므로 {1}.";
    TOO_FEW: "But then the boxed {0} could not get enough mines, so {1}.", "그러면 네모 친 {0}에 닿는 지뢰가 모자라게 되므로 {1}.";
    NO_WAY:
        "Then no way of meeting the ringed numbers would also meet the boxed {0}, so {1}.",
        "그러면 동그라미 친 숫자를 어떻게 맞춰도 네모 친 {0}만은 맞출 수 없으므로 {1}.";
    NO_WAY_WITH_COUNT:
        "Then the ringed numbers could not be met with exactly the {0} {0|mine|mines} left, so {1}.",
        "그러면 남은 지뢰 {0}개로는 동그라미 친 숫자를 맞출 수 없으므로 {1}.";
}

/// One slide, or for a contradiction one for each link of it.
pub fn slides_of(step: &Step, flags: &[CellId]) -> Vec<Slide> {
    let mut slides = match &step.rule {
        Rule::Contradiction { supposed, chain, .. } => suppose(step, *supposed, chain.as_ref()),
        Rule::CountContradiction { supposed, .. } => suppose(step, *supposed, None),
        _ => Vec::new(),
    };
    let mut last = Slide::new(|lang| {
        let sentence = sentence(lang, step, &conclusion(lang, step, flags));
        step.name.map_or(sentence.clone(), |pattern| format!("{}: {sentence}", name(lang, pattern)))
    });
    if let Some(before) = slides.last() {
        last.lights.extend(before.lights.iter().filter(|(_, light)| matches!(light, Light::IfMine | Light::IfSafe)));
    }
    let (ringed, boxed) = match step.rule {
        Rule::Overlap { sated, .. } => (&step.numbers[..], Some(sated.cell)),
        Rule::Contradiction { chain: Some(_), broken, .. } => (&[][..], Some(broken.cell)),
        Rule::Contradiction { chain: None, broken, .. } => (&step.numbers[..], Some(broken.cell)),
        _ => (&step.numbers[..], None),
    };
    let ringed: Vec<CellId> = ringed.iter().copied().filter(|&number| Some(number) != boxed).collect();
    slides.push(
        with_premises(last, step)
            .lighting(&step.shared, Light::Shared)
            .lighting(&ringed, Light::Ringed)
            .lighting(boxed.as_slice(), Light::Boxed)
            .lighting(&step.mines, Light::Mine)
            .lighting(&step.safe, Light::Safe),
    );
    slides
}

fn with_premises(slide: Slide, step: &Step) -> Slide {
    slide.lighting(&step.known_mines, Light::KnownMine).lighting(&step.known_safe, Light::KnownSafe)
}

fn suppose(step: &Step, supposed: Supposition, chain: Option<&Chain>) -> Vec<Slide> {
    let light = |is_mine| if is_mine { Light::IfMine } else { Light::IfSafe };
    let mut so_far = vec![(supposed.cell, light(supposed.is_mine))];
    let show = |mut slide: Slide, numbers: &[CellId], so_far: &[(CellId, Light)]| {
        slide.lights.extend(so_far);
        with_premises(slide, step).lighting(numbers, Light::Ringed)
    };
    let opening = Slide::new(|lang| lang.say(if supposed.is_mine { SUPPOSE_MINE } else { SUPPOSE_SAFE }).into());
    let mut slides = vec![show(opening, &step.numbers, &so_far)];
    for links in chain.into_iter().flat_map(|chain| chain.forced.chunk_by(|a, b| a.by == b.by)) {
        so_far.extend(links.iter().map(|link| (link.cell, light(link.is_mine))));
        let phrase = if links[0].is_mine { THEN_MINES } else { THEN_SAFE };
        slides.push(show(Slide::new(|lang| lang.fill(phrase, &[&links.len()])), &[links[0].by], &so_far));
    }
    slides
}

fn sentence(lang: Language, step: &Step, so: &str) -> String {
    match &step.rule {
        Rule::Satisfied(Clue { shows: 0, .. }) => lang.fill(EMPTY, &[&so]),
        Rule::Satisfied(clue) => lang.fill(SATISFIED, &[&clue.shows, &so]),
        Rule::Filled(clue) => lang.fill(FILLED, &[&clue.shows, &clue.needs, &so]),
        Rule::EachFilled => lang.fill(EACH_FILLED, &[&so]),
        Rule::Overlap { hungry, sated, own } if own.is_empty() => {
            lang.fill(INSIDE, &[&hungry.shows, &hungry.needs, &sated.shows, &so])
        }
        Rule::Overlap { hungry, sated, .. } if step.safe.is_empty() => {
            lang.fill(OVERFLOWS, &[&hungry.shows, &hungry.needs, &sated.shows, &sated.needs, &so])
        }
        Rule::Overlap { hungry, sated, own } => {
            lang.fill(SPILLS, &[&hungry.shows, &hungry.needs, &own.len(), &sated.needs, &sated.shows, &so])
        }
        Rule::CountUsedUp { left: 0 } => lang.fill(ALL_KNOWN, &[&so]),
        Rule::CountUsedUp { left } => lang.fill(USED_UP, &[left, &so]),
        Rule::CountFills { left, taken, .. } => lang.fill(FILLS, &[left, taken, &so]),
        Rule::Contradiction { chain, broken, .. } => {
            let phrase = chain.as_ref().map_or(NO_WAY, |chain| if chain.too_many { TOO_MANY } else { TOO_FEW });
            lang.fill(phrase, &[&broken.shows, &so])
        }
        Rule::CountContradiction { left, .. } => lang.fill(NO_WAY_WITH_COUNT, &[left, &so]),
    }
}

fn conclusion(lang: Language, step: &Step, flags: &[CellId]) -> String {
    // A step concludes only what the proof goes on to need.
    if matches!(step.rule, Rule::Filled(clue) if step.mines.len() < clue.needs.into()) {
        return lang.say(ALL_MINES).into();
    }
    match (step.safe.len(), step.mines.len()) {
        (_, 0) if step.safe.iter().all(|cell| flags.contains(cell)) => lang.say(WRONG_FLAG).into(),
        (safe, 0) => lang.fill(SAFE, &[&safe]),
        (0, mines) => lang.fill(MINES, &[&mines]),
        (_, mines) => lang.fill(BOTH, &[&mines]),
    }
}

fn name(lang: Language, pattern: Pattern) -> String {
    let digits = match pattern {
        Pattern::OneOne => "1-1",
        Pattern::OneTwo => "1-2",
        Pattern::OneTwoOne => "1-2-1",
        Pattern::OneTwoTwoOne => "1-2-2-1",
        Pattern::MineCount => return lang.say(MINE_COUNT).into(),
    };
    lang.fill(PATTERN, &[&digits])
}
