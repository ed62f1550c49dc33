format: 1
cases:
  - id: card-left-in-pocket
    story: >-
      West has passed twice when the spade ace is found still in the West pocket. The other hands have 13 cards. West
      now wants to bid instead of the last pass.
    source: Law 14A1
    irregularity: missing-card
    facts: {card-count: short, missing-card-noticed: before-lead, missing-card-found: elsewhere, offender-seat: west}
    expect:
      laws: [14A1, 14A3, 14C]
      not-laws: [14B]
      says: [No call may be changed, East must not]

  - id: card-lost-before-lead
    story: >-
      With the opening lead still face down, East counts 12 cards. The others have 13, and the card cannot be found.
    source: Law 14A2
    irregularity: missing-card
    facts: {card-count: short, missing-card-noticed: before-lead, missing-card-found: not-found}
    expect:
      laws: [14A2, 14A3, 14C]
      not-laws: [14B]
      says: [another pack]

  - id: rev-singleton-on-floor
    story: >-
      West's only heart has dropped face down on the floor. At trick three West throws a club on a heart, and South
      wins. The heart is found at trick ten, after the defenders have won two more tricks.
    source: http://www.bridgewebs.com/durham/page13.html
    published: yes
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: in-play, missing-card-found: elsewhere, offender: defender,
       restored-card-revoke: yes, since-restored-revoke: won-trick,
       revoke-trick-winner: opponent, revoke-trick-twelve: no, other-revoke: no, revoke-raised-late: no,
       revoke-claim-disputed: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      status: paused
      asks: revoke-damage
      laws: [14B4, 14B2, 61A, 64A2, 14C]
      effects: [{kind: transfer-tricks, tricks: 1, to: non-offenders}]

  - id: wc-missing-card-face-up-on-floor
    story: >-
      At trick five East is a card short. It is the diamond queen, lying face up on the floor where West could see it.
      Diamonds have not been led, and there is no other penalty card.
    source: https://forums.ebu.co.uk/discussion/1674/law-14b4-missing-card-hand-found-deficient-during-play
    published: yes
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: in-play, missing-card-found: face-up-honour, offender: defender,
       restored-card-revoke: no, other-penalty-cards: none}
    expect:
      laws: [14B4, "49"]
      not-laws: ["64"]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: exposed-missing-card-and-revoke
    story: >-
      East's only club, the four, is lying face up on the floor in West's view. East ruffed a club at trick two and won
      it, then cashed an ace. The card is found at trick six.
    source: Law 14B4
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: in-play, missing-card-found: face-up-small, offender: defender,
       restored-card-revoke: yes, other-penalty-cards: none,
       since-restored-revoke: won-trick, revoke-trick-winner: offender, revoke-trick-twelve: no,
       other-revoke: no, revoke-raised-late: no, revoke-claim-disputed: no, revoke-on-uncalled-lead: no,
       revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      status: paused
      asks: revoke-damage
      laws: [14B4, 50B, 64A1]
      effects:
        - {kind: penalty-card, grade: minor, whose: offender, card: new}
        - {kind: transfer-tricks, tricks: 2, to: non-offenders}

  - id: declarers-card-face-up-on-floor
    story: >-
      At trick four South, declarer, finds the spade king face up on the floor. South has followed suit throughout.
    source: Law 14B2
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: in-play, missing-card-found: face-up-honour, offender: declarer,
       restored-card-revoke: no}
    expect:
      laws: [14B2, 14B4, 48A]
      not-laws: ["49", "64"]
      says: [never a penalty card]

  - id: defenders-card-cannot-be-found
    story: >-
      At trick three West has 12 cards in all, and the others 13. The card cannot be found. West has followed suit
      throughout.
    source: Law 14B3
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: in-play, missing-card-found: not-found, offender: defender,
       restored-card-revoke: no}
    expect:
      laws: [14B3, 14B4, 14C]
      not-laws: ["49", "64"]

  - id: dummys-card-in-the-board
    story: At trick eight dummy's only club is found in the board. Dummy ruffed a club at trick two.
    source: Law 14B4
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: in-play, missing-card-found: elsewhere, offender: dummy,
       restored-card-revoke: yes, since-revoke: played, revoke-trick-twelve: no, other-revoke: no,
       revoke-raised-late: no, revoke-claim-disputed: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no,
       revoke-ruled-by-players: no}
    expect:
      status: paused
      asks: revoke-damage
      laws: [14B4, 64B3, 64C1, 41D, 12A1, 61A]
      not-laws: [64A, 61B]

  - id: short-dummy-misleads-defence
    story: >-
      After play, dummy's only club is found on the floor. Clubs were never led, because West saw none in dummy and so
      did not cash the ace, which then never won a trick.
    source: Law 14B4
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: after-play, missing-card-found: elsewhere, offender: dummy,
       restored-card-revoke: no, dummy-layout-damage: yes}
    expect:
      laws: [14B4, 12A1, 41D]
      not-laws: ["64"]
      effects: [{kind: adjust-score, score: assigned}]

  - id: short-dummy-does-no-harm
    story: >-
      After play, a fifth small trump of dummy's is found on the floor. Dummy always followed suit, and the defence
      would have been the same.
    source: Law 14B4
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: after-play, missing-card-found: elsewhere, offender: dummy,
       restored-card-revoke: no, dummy-layout-damage: no}
    expect:
      laws: [14B4, 41D, 12A1]
      not-laws: [14C]
      says: [no adjustment]

  - id: defenders-card-found-at-the-end
    story: After the last trick, East's diamond two is found under a score card. East always followed suit.
    source: Law 14B2
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: after-play, missing-card-found: elsewhere, offender: defender,
       restored-card-revoke: no}
    expect:
      laws: [14B2, 14B4]
      not-laws: ["49", "64"]

  - id: missing-card-stuck-to-played-card
    story: >-
      At trick nine South, declarer, is a card short. It is stuck behind the card that South played to trick three.
      South has followed suit throughout.
    source: Law 14B1
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: in-play, missing-card-found: played-cards,
       defective-trick-noticed: in-play, offender: declarer, restored-card-revoke: no}
    expect:
      laws: [14B1, 67B2(a)]
      not-laws: [14B2, "64"]

  - id: played-card-falls-on-floor
    story: At trick nine West has only 12 cards in all. The card that West played to trick two has slid off the table.
    source: Law 67B3
    irregularity: missing-card
    facts: {card-count: short, missing-card-noticed: in-play, missing-card-found: strayed}
    expect:
      laws: [67B3]
      not-laws: [14B4, "64"]

  - id: short-hand-reported-next-week
    story: A week after the results became final, West mentions having played board 3 with 12 cards.
    source: Law 14B
    irregularity: missing-card
    facts: {card-count: short, missing-card-noticed: too-late}
    expect:
      laws: [14B, 79C1]
      not-laws: [14B4]
      says: [result stands]

  - id: stuck-card-found-after-play
    story: >-
      South, declarer, has no card for trick thirteen. After play it is found stuck behind the card that South played to
      trick three. South followed suit throughout.
    source: Law 14B1
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: after-play, missing-card-found: played-cards, offender: declarer,
       restored-card-revoke: no}
    expect:
      laws: [14B1, 67B2(a)]
      not-laws: [14B2, "64"]

  - id: missing-card-revoke-nothing-won
    story: >-
      After play, West's only heart is found in the board. West threw a club on a heart at trick nine. South won that
      trick and all the rest, playing them out.
    source: Laws 14B4, 64B1
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: after-play, missing-card-found: elsewhere, offender: defender,
       restored-card-revoke: yes, since-restored-revoke: no-trick, revoke-trick-winner: opponent,
       revoke-trick-twelve: no, other-revoke: no, revoke-raised-late: no, revoke-claim-disputed: no,
       revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [14B4, 63A1, 64B1]

  - id: missing-card-revoke-just-made
    story: >-
      South, declarer, ruffs a heart. Before anyone leads to the next trick, South's only heart is found in the board.
    source: Laws 14B4, 63A
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: in-play, missing-card-found: elsewhere, offender: declarer,
       restored-card-revoke: yes, since-restored-revoke: no-card}
    expect:
      status: question
      asks: since-revoke
      laws: [14B4, 61A]
      not-laws: [63A1, "64"]

  - id: card-face-up-in-the-auction
    story: During the auction East is a card short. East had dropped the heart king face up on the floor, in West's view.
    source: Laws 14A1, 24
    irregularity: missing-card
    facts: {card-count: short, missing-card-noticed: before-lead, missing-card-found: face-up-honour}
    expect:
      laws: [14A1, 14A3]
      follow-ups: [exposed-card]

  - id: exposed-extra-card-and-revoke
    story: >-
      At trick eight West turns up the club king, stuck under a card at trick two, and East sees it. West threw a heart
      on a club at trick four, which South won. East has won a trick since.
    source: Law 67B2
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: in-play, missing-card-found: played-cards,
       defective-trick-noticed: in-play, offender: defender, restored-card-exposed: yes, exposed-cards: honour,
       other-penalty-cards: none, restored-card-revoke: yes, since-restored-revoke: won-trick,
       revoke-trick-winner: opponent, revoke-trick-twelve: no, other-revoke: no, revoke-on-uncalled-lead: no,
       revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      status: paused
      asks: revoke-damage
      laws: [67B2(a) fn, 67B2(b), 64A2]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: transfer-tricks, tricks: 1, to: non-offenders}

  - id: declarers-card-found-at-the-end
    story: >-
      After the last trick, declarer's diamond two is found face down under a score card. Declarer always followed suit.
    source: Law 14B2
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: after-play, missing-card-found: elsewhere, offender: declarer,
       restored-card-revoke: no}
    expect:
      laws: [14B2, 14B4]
      not-laws: [48A, "64"]

  - id: face-up-card-found-after-play
    story: >-
      After the last trick, East's club four is found face up on the floor, where West could have seen it. East always
      followed suit.
    source: Law 14B4
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: after-play, missing-card-found: face-up-small, offender: defender,
       restored-card-revoke: no}
    expect:
      laws: [14B2, 14B4]
      not-laws: ["49", "50", "64"]

  - id: face-up-card-and-revoke-found-after-play
    story: >-
      Just after the last trick, East's only club, the four, is found face up on the floor. East threw a heart on a club
      at trick two, which South won, and later took two aces. The discard gained nothing.
    source: Laws 14B4 and 64A2
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: after-play, missing-card-found: face-up-small, offender: defender,
       restored-card-revoke: yes, since-restored-revoke: won-trick, revoke-trick-winner: opponent, revoke-damage: no,
       revoke-trick-twelve: no, other-revoke: no, revoke-raised-late: no, revoke-claim-disputed: no,
       revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [14B4, 64A2]
      not-laws: ["49", "50"]
      effects: [{kind: transfer-tricks, tricks: 1, to: non-offenders}]

  - id: declarers-face-up-card-and-revoke
    story: >-
      At trick eight West sees declarer's only club, the four, face up on the floor. Declarer ruffed a club in hand at
      trick two, won that trick, and has won others since.
    source: Laws 14B4, 48A and 64A1
    irregularity: missing-card
    facts:
      {card-count: short, missing-card-noticed: in-play, missing-card-found: face-up-small, offender: declarer,
       restored-card-revoke: yes, since-restored-revoke: won-trick, revoke-trick-winner: offender,
       revoke-raised-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-raised-late: no,
       revoke-claim-disputed: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      status: paused
      asks: revoke-damage
      laws: [14B4, 48A, 64A1]
      not-laws: ["49", "50"]
      effects: [{kind: transfer-tricks, tricks: 2, to: non-offenders}]

  - id: short-hand-on-passed-out-board
    story: The board is passed out. West then finds an ace still in the pocket, and would have opened with it.
    source: Laws 14A3 and 22B
    irregularity: missing-card
    facts: {offender-seat: west, card-count: short, missing-card-noticed: passed-out}
    expect:
      laws: [14A3, 22B]
      not-laws: [14B]
      verdict: [West's hand counts as complete, stays passed out]

  - id: short-hand-in-auction-named
    story: South has bid on twelve cards, and the thirteenth is in the pocket.
    source: Laws 14A1, 14A3 and 14C
    irregularity: missing-card
    facts: {offender-seat: south, card-count: short, missing-card-noticed: before-lead, missing-card-found: elsewhere}
    expect:
      laws: [14A1, 14A3, 14C]
      verdict: [back into South's hand, No call may be changed]
      says: [North must not use]

  - id: short-defender-found-from-seats
    story: South declares. At trick five East's thirteenth card is found face down on the floor. Its suit has not been led.
    source: Laws 14B2, 14B4 and 14C
    irregularity: missing-card
    facts: {offender-seat: east, declarer-seat: south, card-count: short, missing-card-noticed: in-play, missing-card-found: elsewhere, restored-card-revoke: no}
    expect:
      laws: [14B2, 14B4, 14C]
      verdict: [The card is East's, no revoke]
      says: [West must not use]
      follow-ups: [{irregularity: unauthorized-information, facts: {offender-seat: east}}]
