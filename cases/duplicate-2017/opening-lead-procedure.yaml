format: 1
cases:
  - id: face-down-lead-second-thoughts
    story: >-
      West, on lead, puts a card face down, then thinks better of it and wants to lead another.
    source: Law 41A
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: change-lead, lead-change-reason: second-thoughts}
    expect:
      laws: [41A, 47F2]
      effects:
        - {kind: lead-stands}

  - id: face-down-lead-after-correction
    story: >-
      West's opening lead is face down when South says that North should have alerted a bid. West wants a different
      lead.
    source: Laws 41A, 47E2(a)
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: change-lead, lead-change-reason: misinformation, opening-lead-progress: face-down,
       offender-seat: west, declarer-seat: south}
    expect:
      laws: [41A, 47E2(a), 21B1(a)]
      follow-ups: [misinformation]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: faced-lead-after-correction
    story: >-
      West's opening lead is face up, and dummy has shown nothing, when South corrects North's explanation. West wants a
      different lead.
    source: Law 47E2(a)
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: change-lead, lead-change-reason: misinformation, opening-lead-progress: faced}
    expect:
      status: question
      asks: misinformed-card-option
      laws: [47E2]

  - id: lead-change-after-dummy-down
    story: >-
      North has laid down one suit when South corrects North's explanation. West wants a different opening lead.
    source: Laws 47E2(a), 47E2(b)
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: change-lead, lead-change-reason: misinformation, opening-lead-progress: dummy-down,
       play-over: no}
    expect:
      status: paused
      asks: misinformation-damage
      laws: [47E2(a), 47E2(b)]
      not-laws: ["47E1"]
      says: [cannot be changed]

  - id: start-of-play-wrong-leader
    story: >-
      South is declarer. East has put an opening lead face down.
    source: Law 41A
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: wrong-leader, opening-lead-fault: face-down}
    expect:
      laws: [41A]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: lead-faced-without-waiting
    story: >-
      At a club with no rule of its own on the point, West, on lead, puts the opening lead straight down face up. East
      had a question.
    source: Laws 41C, 41B
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: faced-at-once, face-up-leads-regulation: no}
    expect:
      laws: [41A, 41B, 41C]
      effects:
        - {kind: lead-stands}

  - id: lead-faced-by-regulation
    story: >-
      The event asks for opening leads to be made face up. West does so, and a visitor objects.
    source: Law 41A fn
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: faced-at-once, face-up-leads-regulation: yes}
    expect:
      laws: [41A fn, 41C]
      effects:
        - {kind: lead-stands}

  - id: dummy-down-before-lead
    story: >-
      The auction is over, and North spreads dummy while West is still choosing a lead.
    source: Laws 41C, 48A, 54C
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: dummy-early}
    expect:
      laws: [41A, 41C, 48A, 54C]
      effects:
        - {kind: pick-up-card, whose: dummy}

  - id: review-at-first-turn
    story: >-
      West has led and dummy has played. Before playing, East asks for the auction to be repeated.
    source: Law 41B
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: review, trick-one-asker: third-hand, asking-moment: first-turn}
    expect:
      laws: [41B, 41B fn1, 20C2]
      no-other-laws: yes
      says: [may have the whole auction repeated now]

  - id: review-after-dummys-card
    story: >-
      South has called a card from dummy at trick one. When East has played, South asks for the auction to be repeated.
    source: Law 41B
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: review, trick-one-asker: declarer, asking-moment: later-turn}
    expect:
      laws: [41B, 41C]
      says: [may not have the auction repeated]

  - id: review-by-dummy
    story: >-
      West's opening lead is face down. North, who will be dummy, asks for the auction to be repeated.
    source: Law 41B
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: review, trick-one-asker: dummy, asking-moment: face-down}
    expect:
      laws: [41B]
      says: [dummy may not]

  - id: question-by-dummy
    story: >-
      West's opening lead is face down. North, who will be dummy, asks what East's double meant.
    source: Law 41B
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: explanation, trick-one-asker: dummy, asking-moment: face-down}
    expect:
      laws: [41B, 43A1(c)]
      says: [dummy may not]

  - id: question-by-declarer-at-dummys-turn
    story: >-
      At trick six it is dummy's turn. South asks what East's double meant.
    source: Laws 41B, 41B fn2
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: explanation, trick-one-asker: declarer, asking-moment: later-turn}
    expect:
      laws: [41B, 41B fn2, 20F2]
      no-other-laws: yes
      says: [may ask now]

  - id: question-with-lead-face-down
    story: >-
      West's opening lead is face down. East asks what North's second bid meant.
    source: Law 41B
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: explanation, trick-one-asker: third-hand, asking-moment: face-down}
    expect:
      laws: [41B, 20F2, 16B1]
      says: [may ask now]

  - id: question-before-partner-leads
    story: >-
      West is still choosing an opening lead. East asks what North's club bid meant.
    source: Laws 41B, 16B1
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: explanation, trick-one-asker: third-hand, asking-moment: before-lead}
    expect:
      laws: [41B, 16B1]
      says: [lead is face down]

  - id: who-doubled-at-trick-five
    story: >-
      On play at trick five, South asks what the contract is and who doubled it.
    source: Law 41C
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: contract}
    expect:
      laws: [41C, 41B fn2]
      says: [may not be told who doubled]

  - id: dummy-trumps-on-wrong-side
    story: >-
      North spreads dummy with the trumps on the left, and West objects.
    source: Law 41D
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: layout}
    expect:
      laws: [41D]
      says: [trumps on dummy's right]

  - id: misinformed-lead-already-played-to
    story: >-
      West faces the opening lead and South plays to it before dummy has shown a card. North then corrects an
      explanation, and West wants the lead back.
    source: Law 47E2
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: change-lead, lead-change-reason: misinformation, opening-lead-progress: card-played,
       play-over: no}
    expect:
      status: paused
      asks: misinformation-damage
      laws: [47E2(a), 47E2(b)]
      not-laws: ["47E1"]
      says: [stay as they are]

  - id: review-before-own-turn
    story: >-
      West has faced the lead and South is studying dummy. East asks for the auction to be repeated.
    source: Law 41B
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: review, trick-one-asker: third-hand, asking-moment: not-their-turn}
    expect:
      laws: [41B, 41C]
      says: [ask at your first turn]

  - id: declarer-asks-while-leader-thinks
    story: >-
      The auction is over and West is still choosing an opening lead. South, the declarer, asks what East's double
      meant.
    source: Law 41B
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: explanation, trick-one-asker: declarer, asking-moment: before-lead}
    expect:
      laws: [41B]
      says: [may ask now]

  - id: declarer-review-while-leader-thinks
    story: >-
      The auction is over and West is still choosing an opening lead. South, the declarer, asks for the auction to be
      repeated.
    source: Law 41B
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: review, trick-one-asker: declarer, asking-moment: before-lead}
    expect:
      laws: [41B]
      says: [may have the whole auction repeated now]

  - id: review-before-partner-leads
    story: >-
      West is still choosing an opening lead. East asks for the auction to be repeated.
    source: "Law 41B, on our reading"
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: review, trick-one-asker: third-hand, asking-moment: before-lead}
    expect:
      laws: [41A, 41B, 16B1]
      says: [lead is face down]

  - id: question-at-dummys-turn
    story: >-
      At trick four South is thinking about dummy's card. East asks what North's club bid meant.
    source: Laws 41B, 20F2, 16B1
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: explanation, trick-one-asker: third-hand, asking-moment: not-their-turn}
    expect:
      laws: [41B, 20F2, 16B1]
      says: [may ask when next due to play]

  - id: leader-review-before-leading
    story: >-
      Before choosing an opening lead, West asks for the auction to be repeated.
    source: Laws 41B, 20C2
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: review, trick-one-asker: leader, asking-moment: before-lead}
    expect:
      laws: [41B, 20C2]
      says: [may have the whole auction repeated now]

  - id: leader-review-after-leading
    story: >-
      West has faced the opening lead. While South studies dummy, West asks for the auction to be repeated.
    source: Law 41B
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: review, trick-one-asker: leader, asking-moment: not-their-turn}
    expect:
      laws: [41B, 41C]
      says: [once you have led or played]

  - id: leader-asks-before-leading
    story: >-
      Before choosing an opening lead, West asks what North's second bid meant.
    source: Laws 41B, 20F2
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: explanation, trick-one-asker: leader, asking-moment: before-lead}
    expect:
      laws: [41B, 20F2]
      says: [may ask now]

  - id: leader-asks-with-lead-face-down
    story: >-
      West puts the opening lead face down, and only then asks what North's second bid meant.
    source: Laws 41B, 20F2
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: explanation, trick-one-asker: leader, asking-moment: face-down}
    expect:
      laws: [41B, 20F2]
      says: [may ask when next due to play]

  - id: declarer-asks-at-defenders-turn
    story: >-
      At trick five East is thinking about a discard. South, the declarer, asks what West's overcall showed.
    source: Laws 41B, 20F2
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: explanation, trick-one-asker: declarer, asking-moment: not-their-turn}
    expect:
      laws: [41B, 20F2]
      says: [may ask when next due to play]

  - id: dummy-asks-during-play
    story: >-
      At trick five North, the dummy, asks what West's overcall showed.
    source: Laws 41B, 43A1(c)
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: explanation, trick-one-asker: dummy, asking-moment: not-their-turn}
    expect:
      laws: [41B, 43A1(c)]
      says: [dummy may not]

  - id: misinformed-leader-is-not-the-offender
    story: >-
      South is declarer. West has led and dummy is down when South corrects North's explanation. West wants the lead back.
    source: Law 47E2(b)
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: change-lead, lead-change-reason: misinformation, opening-lead-progress: dummy-down,
       offender-seat: west, declarer-seat: south}
    expect:
      status: paused
      laws: [47E2]
      says: [The non-offenders must now be given the right information]

  - id: east-asks-for-a-review
    story: West has led face down against South's contract, and East wants the auction repeated.
    source: Law 41B
    irregularity: opening-lead-procedure
    facts: {start-of-play-problem: review, offender-seat: east, declarer-seat: south, asking-moment: face-down}
    expect:
      laws: [41B]
      verdict: [East may have the whole auction repeated]

  - id: west-misinformed-before-facing
    story: West has led face down when North corrects an explanation.
    source: Law 47E2(a)
    irregularity: opening-lead-procedure
    facts:
      {start-of-play-problem: change-lead, offender-seat: west, lead-change-reason: misinformation,
       opening-lead-progress: face-down}
    expect:
      laws: [47E2(a)]
      seats: {declarer-seat: south}
      verdict: [West was misinformed, lead again]
      follow-ups: [{irregularity: misinformation, facts: {offender-seat: north}}, {irregularity: misinformation, facts: {offender-seat: south}}]
      effects:
        - {kind: pick-up-card, whose: offender}
