format: 1
cases:
  - id: wbf-card-dropped-in-clarification-period
    story: >-
      The auction is over and South will declare. Before the opening lead is faced, East lets the diamond four fall face
      up. No other card has been exposed.
    source: WBF Commentary, Law 24
    published: yes
    irregularity: exposed-card
    facts:
      {exposure-time: before-lead, offender: defender, exposure-before-lead: dropped, partner-to-lead: yes,
       exposed-cards: small, other-penalty-cards: none}
    expect:
      laws: ["49", 50B, 50A, 50C, 50E1, 50E3]
      no-other-laws: yes
      effects: [{kind: penalty-card, grade: minor, whose: offender, card: new}]

  - id: declarer-drops-card-before-lead
    story: The auction is over. Before the opening lead is faced, declarer drops the spade ace face up.
    source: Law 48A
    irregularity: exposed-card
    facts: {exposure-time: before-lead, offender: declarer, exposure-before-lead: dropped}
    expect:
      laws: [48A]
      not-laws: ["24", "50"]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: leader-drops-honour-before-lead
    story: >-
      South will declare. While choosing the opening lead, West drops the heart jack face up. No other card has been
      exposed.
    source: Law 49
    irregularity: exposed-card
    facts:
      {exposure-time: before-lead, offender: defender, exposure-before-lead: dropped, partner-to-lead: no,
       exposed-cards: honour, other-penalty-cards: none}
    expect:
      laws: ["49", 50D1(a)]
      not-laws: ["24"]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: honour-named-before-partner-leads
    story: >-
      South will declare. Before West leads, East announces holding the heart ace. No other card has been exposed. South
      asks for a heart lead.
    source: Law 49
    irregularity: exposed-card
    facts:
      {exposure-time: before-lead, offender: defender, exposure-before-lead: shown, partner-to-lead: yes,
       exposed-cards: honour, other-penalty-cards: none, lead-option: require}
    expect:
      laws: ["49", 50B, 50A, 50D2, "59", 50E2, 16C2]
      no-other-laws: yes
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: two-cards-dropped-before-partner-leads
    story: >-
      South will declare. Before West leads, East drops a small heart and a small club face up. West has no penalty
      card. South forbids both suits.
    source: Law 49
    irregularity: exposed-card
    facts:
      {exposure-time: before-lead, offender: defender, exposure-before-lead: dropped, partner-to-lead: yes,
       exposed-cards: several, leader-penalty-card: none, penalty-cards-one-suit: no,
       several-suits-lead-option: forbid}
    expect:
      laws: ["49", 50B, 50A, 51B2(b), 51B fn1, "59", 50E2, 16C2, 50D1(a), 50D2]
      no-other-laws: yes
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: dummy-exposes-card-as-opening-lead
    story: South will declare, but North faces the club king as if on lead. Nobody else shows a card.
    source: Law 54E
    irregularity: exposed-card
    facts:
      {exposure-time: before-lead, offender: dummy, exposure-before-lead: led, defenders-cards-on-false-lead: none}
    expect:
      laws: [54E, 24D]
      not-laws: ["50", "55"]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: exposed-card-is-opening-lead
    story: >-
      South will declare. East faces the club king as the opening lead, unprompted. Nothing else has happened, and South
      accepts it and stays declarer.
    source: Law 54B
    irregularity: exposed-card
    facts:
      {exposure-time: before-lead, offender: defender, exposure-before-lead: led, told-to-lead: no,
       declarer-began-spreading: no, dummy-seen: no, card-after-lead: no, players-settled-lead: no,
       penalty-card-before-lead: no, restriction-before-lead: no, opening-lead-option: accept}
    expect:
      laws: [54B, "54", 53A]
      no-other-laws: yes
      effects: [{kind: lead-stands}]

  - id: waiter-jogs-defender-before-lead
    story: >-
      Before the opening lead a waiter knocks East's arm and two cards fall face up. The director finds East blameless.
    source: Law 50
    irregularity: exposed-card
    facts: {exposure-time: before-lead, offender: defender, exposure-before-lead: caused, penalty-card-waived: yes}
    expect:
      laws: ["50"]
      not-laws: [50B]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: spectator-spills-cards
    story: >-
      At trick five a spectator stumbles into West, whose cards spill face up. The director finds West blameless.
    source: Law 50
    irregularity: exposed-card
    facts: {exposure-time: play, offender: defender, defender-exposure: caused, penalty-card-waived: yes}
    expect:
      laws: ["50", 16D3]
      not-laws: [50B]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: distracted-defender-drops-honour
    story: >-
      West turns to answer a passer-by and drops the heart queen face up. The director sees no reason to excuse it. No
      other card is down.
    source: Law 49
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: defender, defender-exposure: caused, penalty-card-waived: no,
       exposed-cards: honour, other-penalty-cards: none}
    expect:
      laws: ["49", 50B]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: ace-dropped-while-sorting
    story: Nobody has called. While sorting the hand, North drops the spade ace face up.
    source: Law 16D1
    irregularity: exposed-card
    facts: {exposure-time: before-auction}
    expect:
      laws: [16D1, "24"]
      no-other-laws: yes
      follow-ups: [extraneous-information]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: defender-says-ace-wins-this-trick
    story: >-
      Declarer leads and thinks over dummy's play. East says "My ace will take this one anyway", and says nothing of
      later tricks.
    source: Law 49
    irregularity: exposed-card
    facts: {exposure-time: play, offender: defender, defender-exposure: claim, exposure-remark: this-trick}
    expect:
      laws: ["49", "68", 16B1, 57A]
      not-laws: [50B]
      says: [no penalty card]

  - id: concession-shown-partner-objects
    story: West shows three cards and says that declarer has the rest. East objects at once.
    source: Law 68B2
    irregularity: exposed-card
    facts: {exposure-time: play, offender: defender, defender-exposure: claim, exposure-remark: objected}
    expect:
      laws: [68B2, 16C, "49"]
      not-laws: [50B]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: defender-shows-two-winners
    story: West shows the ace and king of trumps and says "I get two more". East says nothing.
    source: Law 68A
    irregularity: exposed-card
    facts: {exposure-time: play, offender: defender, defender-exposure: claim, exposure-remark: claim}
    expect:
      laws: [68A, 68B1]
      not-laws: [50B]
      says: [Play stops]
      follow-ups: [claim]

  - id: exp-declarer-drops-card
    story: In the middle of the play the heart king slips out of declarer's hand and lands face up.
    source: https://www.sbu.org.uk/laws-regulations/laws-ethics/better-behaviour-at-bridge/familiarity-with-the-laws/when-is-a-card-played-not-a-played-card
    published: yes
    irregularity: exposed-card
    facts: {exposure-time: play, offender: declarer, declarer-exposure: dropped}
    expect:
      laws: [48A, 45C2]
      not-laws: ["50"]
      says: [defenders may use]
      effects: [{kind: pick-up-card, whose: declarer}]

  - id: declarer-lays-hand-down-as-dummy
    story: >-
      After a correct opening lead, declarer lays the hand down and says "Good luck, partner". The director is sure that
      no claim was meant.
    source: Law 48B2
    irregularity: exposed-card
    facts: {exposure-time: play, offender: declarer, declarer-exposure: hand-faced, declarer-meant-no-claim: yes}
    expect:
      laws: [48B2, 48A]
      effects: [{kind: pick-up-card, whose: declarer}]

  - id: declarer-shows-last-cards
    story: >-
      With five tricks left, declarer shows the hand to a defender who is thinking. Nothing suggests that it was not a
      claim.
    source: Law 48B2
    irregularity: exposed-card
    facts: {exposure-time: play, offender: declarer, declarer-exposure: hand-faced, declarer-meant-no-claim: no}
    expect:
      laws: [48B2, 68A]
      says: [claim]
      follow-ups: [claim]

  - id: dummy-card-knocked
    story: Reaching for a drink, dummy knocks the club ace into the middle of the table.
    source: Law 48A
    irregularity: exposed-card
    facts: {exposure-time: play, offender: dummy, dummy-card-question: fell}
    expect:
      laws: [48A, 45B]
      says: [not been played]

  - id: declarer-announces-card
    story: Declarer, on lead in hand, says "I will play my ace of trumps", then wants to lead something else.
    source: Law 45C4(a)
    irregularity: exposed-card
    facts: {exposure-time: play, offender: declarer, declarer-exposure: designated}
    expect:
      laws: [45C4(a)]
      effects: [{kind: card-played, whose: declarer}]

  - id: declarer-exposes-fifth-card
    story: >-
      Declarer forgets having followed suit and adds a second card to the trick. It was not a lead, and is noticed at
      once.
    source: Law 45E2
    irregularity: exposed-card
    facts: {exposure-time: play, offender: declarer, declarer-exposure: fifth, fifth-card-led: no}
    expect:
      laws: [45E2]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: wbf-two-small-cards-neither-intended
    story: >-
      West, on lead with no penalty card, reaches for one card, but two other small cards fall face up instead. Nobody
      has played since.
    source: WBF Commentary, Law 58
    published: yes
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: defender, defender-exposure: two-cards, cards-played-together: two-small,
       extra-card-found-late: no, extra-card-snatched-back: no, meant-neither-card: yes, other-penalty-cards: none}
    expect:
      laws: [50B, 51A, 58B2]
      not-laws: [58A]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: declarer-plays-two-cards-stuck-together
    story: Declarer plays a card with another hidden behind it. Only the top face shows, and it is noticed at once.
    source: Law 58B1
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: declarer, declarer-exposure: two-cards, cards-played-together: one,
       extra-card-found-late: no, extra-card-snatched-back: no}
    expect:
      laws: [58B1]
      not-laws: [58A, 58B2]
      effects:
        - {kind: card-played, whose: offender}
        - {kind: pick-up-card, whose: offender}

  - id: declarer-card-is-lead-from-wrong-hand
    story: >-
      At trick five the lead is in dummy, but declarer leads from hand. Nobody has played to it, and the defenders
      refuse it.
    source: Law 55B2
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: declarer, declarer-exposure: out-of-turn, card-after-lead: no, told-to-lead: no,
       dummy-first-on-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       last-trick-lead: no, declarer-lead-option: refuse, rightful-player: partner}
    expect:
      laws: [55B2]
      not-laws: ["50", "54"]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: dummy-who-looked-reports-dropped-card
    story: Dummy has been looking into West's hand. When East drops the heart king, dummy is the first to say so.
    source: Law 43B3
    irregularity: exposed-card
    facts: {exposure-time: play, offender: defender, defender-exposure: dummy-spoke}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [43B3, 43A2, 43B1, 90A]
      no-other-laws: yes
      says: [gets no options]

  - id: dropped-card-let-off-by-declarer
    story: >-
      West drops the heart ace face up, and declarer tells West to pick it up. A trick later the director is called,
      and cancels what was agreed.
    source: Laws 10A and 10B
    irregularity: exposed-card
    facts:
      {exposure-time: settled, play-over: no, own-ruling-stands: no}
    expect:
      status: paused
      asks: late-call-gain
      laws: [10B, 10A, "49", 11A, "83", "92"]
      no-other-laws: yes
      follow-ups: [exposed-card]

  - id: declarer-shows-hand-after-wrong-lead
    story: >-
      South is declarer. East faces an opening lead, and South starts to put the hand down. Nothing else has happened.
    source: Laws 48B1 and 54A
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: declarer, declarer-exposure: spread, dummy-seen: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no}
    expect:
      laws: [48B1, 54A]
      not-laws: [48B2]
      effects: [{kind: lead-stands}, {kind: change-declarer}]

  - id: dummy-shows-card-before-lead
    story: >-
      The auction is over and South will declare. Before the opening lead, North shows the table the spade ace as a
      joke.
    source: Law 48A
    irregularity: exposed-card
    facts:
      {exposure-time: before-lead, offender: dummy, exposure-before-lead: shown}
    expect:
      laws: [48A, 54C]
      not-laws: ["49", "50"]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: waiter-jogs-declarer-before-lead
    story: >-
      The auction is over and South will declare. Before the opening lead, a waiter knocks South's arm and a king falls
      face up.
    source: Law 48A
    irregularity: exposed-card
    facts:
      {exposure-time: before-lead, offender: declarer, exposure-before-lead: caused}
    expect:
      laws: [48A]
      not-laws: ["49", "50"]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: card-dropped-face-down-before-lead
    story: >-
      South will declare. Before West leads, East drops the club ace. It lands face down, and its face was never towards
      West.
    source: Law 49
    irregularity: exposed-card
    facts:
      {exposure-time: before-lead, offender: defender, exposure-before-lead: dropped, partner-to-lead: yes,
       exposed-cards: none}
    expect:
      laws: ["49"]
      no-other-laws: yes
      says: [not a penalty card]

  - id: small-card-shown-before-partner-leads
    story: >-
      South will declare. Before West leads, East turns the club two round for the table to see. No other card has been
      exposed. South forbids a club.
    source: Laws 49 and 50B
    irregularity: exposed-card
    facts:
      {exposure-time: before-lead, offender: defender, exposure-before-lead: shown, partner-to-lead: yes,
       exposed-cards: small, other-penalty-cards: none, lead-option: forbid}
    expect:
      laws: ["49", 50B, 50A, 50D2, "59", 50E2, 16C2]
      no-other-laws: yes
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: dropped-card-settled-and-upheld
    story: >-
      West drops a small club face up, and the players treat it as a minor penalty card. The director hears of it a
      trick later, and is content.
    source: Law 10B
    irregularity: exposed-card
    facts:
      {exposure-time: settled, play-over: no, own-ruling-stands: yes}
    expect:
      status: paused
      asks: late-call-gain
      laws: [10B]
      not-laws: ["49"]

  - id: dropped-card-let-off-heard-after-play
    story: >-
      West drops the heart ace face up, and declarer tells West to pick it up. The director hears of it when play is
      over, and will not let that agreement stand.
    source: Law 10B
    irregularity: exposed-card
    facts:
      {exposure-time: settled, play-over: yes, own-ruling-stands: no}
    expect:
      status: question
      laws: [10B]
      not-laws: ["49"]

  - id: declarer-spreads-after-two-opening-leads
    story: >-
      South is declarer. East faces an opening lead, and before anyone speaks West faces one too. South starts to put
      the hand down. Nobody has seen North's cards.
    source: Laws 54A, 50D2
    irregularity: exposed-card
    facts:
      {offender-seat: south, declarer-seat: south, offender: declarer, exposure-time: play, declarer-exposure: spread,
       card-after-lead: yes, opening-second-card: before-remark, told-to-lead: no, players-settled-lead: no,
       restriction-before-lead: no, dummy-seen: no, penalty-card-before-lead: no}
    expect:
      laws: [54A, 50D2]
      says: [West's card is a major penalty card, East must wait, North may then require]
      effects:
        - {kind: lead-stands}
        - {kind: change-declarer}
        - {kind: penalty-card, grade: major, whose: lho, card: new}

  - id: seats-show-who-leads-after-a-dropped-card
    story: South is to declare. Before West has led, East drops the spade ace, and South requires a spade.
    source: Laws 41A, 49 and 50D2(a)
    irregularity: exposed-card
    facts:
      {offender-seat: east, declarer-seat: south, suit: spades, exposure-time: before-lead, offender: defender,
       exposure-before-lead: dropped, exposed-cards: honour, other-penalty-cards: none, lead-option: require}
    expect:
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}
      verdict: [West must lead spades now, East picks the card up]
      board: [{change: ends, kind: penalty-card, seat: east}]

  - id: declarer-drops-a-card-by-seat
    story: South, the declarer, drops the diamond queen face up.
    source: Law 48A
    irregularity: exposed-card
    facts: {offender-seat: south, declarer-seat: south, exposure-time: play, declarer-exposure: dropped}
    expect:
      effects: [{kind: pick-up-card, whose: declarer}]
      verdict: [South takes it back, no penalty, 48A]

  - id: spectator-spills-a-whole-hand
    story: A spectator falls against East at trick two, and most of East's cards land face up.
    source: Laws 50 and 16D3
    irregularity: exposed-card
    facts: {offender-seat: east, declarer-seat: south, exposure-time: play, defender-exposure: caused, penalty-card-waived: yes}
    expect:
      laws: ["50", 16D3]
      effects: [{kind: pick-up-card, whose: offender}]
      verdict: [no penalty card]
      says: [too much was seen for normal play]
      follow-ups: [{irregularity: extraneous-information, facts: {extraneous-stage: in-progress}}]
